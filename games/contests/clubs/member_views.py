"""The pages of a club's members, and what the organiser can do to one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from games.contests.clubs import members, queries
from games.contests.clubs.access import MissingError, club_page, for_members, for_the_organiser
from games.contests.clubs.rivals import rivals_context
from games.models import Membership
from games.support.views import page_or_form

NO_SUCH_MEMBER = "This club has no such member. They may have left."


@for_members
@require_safe
def member_list(request: HttpRequest, you: Membership) -> HttpResponse:
    return club_page(request, you, "members", **rivals_context(you, request.GET.get("page")))


@for_members
@require_safe
def member(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    try:
        found = _member_or_404(you, player_id)
    except MissingError:
        if you.is_organiser and queries.has_left(player_id, you.club):
            return redirect("remove-member", you.club_id, player_id)
        raise
    return club_page(request, you, "member", **rivals_context(found, request.GET.get("page")))


@for_the_organiser
@page_or_form
def remove(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    """Bars a member, or one who has left, so that leaving first is no way round it."""
    gone = you.club.former_members.filter(pk=player_id).first()
    player = gone or _member_or_404(you, player_id).player
    if request.method != "POST":
        return club_page(request, you, "confirm/remove", player=player, has_gone=bool(gone))
    members.remove(you, player)
    messages.success(request, f"{player} is no longer a member, and no link will let them back.")
    return redirect("club-members", you.club_id)


@for_the_organiser
@require_POST
def let_back(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    members.let_back(you, player_id)
    messages.success(request, "They can now join again by the link.")
    return redirect("manage-club", you.club_id)


@for_the_organiser
@page_or_form
def hand_over(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    found = _member_or_404(you, player_id)
    if request.method != "POST":
        return club_page(request, you, "confirm/hand_over", member=found)
    members.hand_over(you, found)
    messages.success(request, f"{found} is now the organiser.")
    return redirect("club-members", you.club_id)


@for_the_organiser
@require_POST
def deputy(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    found = _member_or_404(you, player_id)
    members.set_deputy(you, found, is_deputy=request.POST.get("do") != "relieve")
    return redirect(found)


def _member_or_404(you: Membership, player_id: int) -> Membership:
    found = queries.by_seniority(you.club).filter(player__id=player_id).first()
    if found is None:
        raise MissingError(NO_SUCH_MEMBER)
    return found

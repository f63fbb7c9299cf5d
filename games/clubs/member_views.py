from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from games.clubs import members, queries
from games.clubs.access import for_members, for_the_organiser
from games.clubs.pages import club_page, page_or_form
from games.clubs.rivals import rivals_context
from games.models import Membership


@for_members
@require_safe
def member_list(request: HttpRequest, you: Membership) -> HttpResponse:
    return club_page(request, you, "members", **rivals_context(you, request.GET.get("page")))


@for_members
@require_safe
def member(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    context = rivals_context(_member_or_404(you, player_id), request.GET.get("page"))
    return club_page(request, you, "member", **context)


@for_the_organiser
@page_or_form
def remove(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    found = _member_or_404(you, player_id)
    if request.method != "POST":
        return club_page(request, you, "confirm/remove", member=found)
    members.remove(you, found)
    messages.success(request, f"{found} is no longer a member.")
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


def _member_or_404(you: Membership, player_id: int) -> Membership:
    return get_object_or_404(queries.by_seniority(you.club), player__id=player_id)

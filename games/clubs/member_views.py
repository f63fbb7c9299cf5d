from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from games.clubs import members, queries
from games.clubs.access import check_organiser, for_members
from games.clubs.pages import club_page, page_or_form
from games.clubs.presenters import PAGE_SIZE
from games.models import Membership


@for_members
@require_safe
def member_list(request: HttpRequest, you: Membership) -> HttpResponse:
    page = Paginator(queries.by_seniority(you.club), PAGE_SIZE).get_page(request.GET.get("page"))
    return club_page(request, you, "members", page=page)


@for_members
@require_safe
def member(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    return club_page(request, you, "member", member=_member_or_404(you, player_id))


@for_members
@page_or_form
def remove(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    check_organiser(you)
    found = _member_or_404(you, player_id)
    if request.method != "POST":
        return club_page(request, you, "confirm/remove", member=found)
    members.remove(you, found)
    messages.success(request, f"{found} is no longer a member.")
    return redirect("club-members", you.club_id)


@for_members
@require_POST
def let_back(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    members.let_back(you, player_id)
    messages.success(request, "They can now join again by the link.")
    return redirect("manage-club", you.club_id)


@for_members
@page_or_form
def hand_over(request: HttpRequest, you: Membership, player_id: int) -> HttpResponse:
    check_organiser(you)
    found = _member_or_404(you, player_id)
    if request.method != "POST":
        return club_page(request, you, "confirm/hand_over", member=found)
    members.hand_over(you, found)
    messages.success(request, f"{found} is now the organiser.")
    return redirect("club-members", you.club_id)


def _member_or_404(you: Membership, player_id: int) -> Membership:
    return get_object_or_404(queries.by_seniority(you.club), player__id=player_id)

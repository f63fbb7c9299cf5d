"""Founding a club, joining one, and running it."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from engine.errors import IllegalError
from games.contests.clubs import members, queries
from games.contests.clubs.access import club_page, for_deputies_too, for_members, for_the_organiser
from games.contests.clubs.forms import ClubForm, NoteForm
from games.contests.clubs.presenters import PAGE_SIZE
from games.models import Club, Membership
from games.models.clubs import MAX_CLUBS, MAX_MEMBERS
from games.support.views import page_or_form, posted
from games.support.visitors import ensure_player, find_player


@page_or_form
def clubs(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    form = ClubForm(posted(request))
    if form.is_valid():
        try:
            return redirect(members.found(ensure_player(request), form.cleaned_data["name"]))
        except IllegalError as error:
            form.add_error(None, str(error))
    player = find_player(request)
    context = {
        "form": form,
        "memberships": queries.memberships_of(player),
        "waiting": queries.events_waiting_for(player),
        "max_clubs": MAX_CLUBS,
        "max_members": MAX_MEMBERS,
    }
    return render(request, "contests/clubs/clubs.html", context)


@page_or_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link joins nothing, since chat programs open links."""
    club, player = Club.objects.filter(token=token).first(), find_player(request)
    if club is None:
        own = queries.memberships_of(player).filter(club__old_links=token).first()
        return redirect(own.club) if own else _no_way_in(request, members.DEAD_LINK)
    if queries.is_member(player, club):
        return redirect(club)
    if reason := members.why_not_join(player, club):
        return _no_way_in(request, reason)
    if request.method != "POST":
        context = {"club": club, "organiser": queries.organiser_of(club)}
        return render(request, "contests/clubs/join.html", context)
    if not request.user.is_authenticated:
        return redirect_to_login(request.path)
    members.join(ensure_player(request), club)
    messages.success(request, "Welcome to the club.")
    return redirect(club)


def _no_way_in(request: HttpRequest, reason: str) -> HttpResponse:
    status = 404 if reason in (members.DEAD_LINK, members.REMOVED) else 409
    context = {"reason": reason, "is_dead": reason == members.DEAD_LINK}
    return render(request, "contests/clubs/no_way_in.html", context, status=status)


@for_the_organiser
@page_or_form
def manage(request: HttpRequest, you: Membership) -> HttpResponse:
    form = ClubForm(posted(request), initial={"name": you.club.name})
    if form.is_valid():
        members.rename(you, form.cleaned_data["name"])
        messages.success(request, "The club is renamed.")
        return redirect(request.path)
    removed = you.club.removals.select_related("player__user").order_by("-pk")
    page = Paginator(removed, PAGE_SIZE).get_page(request.GET.get("page"))
    return club_page(request, you, "manage", form=form, page=page, max_members=MAX_MEMBERS)


@for_deputies_too
@page_or_form
def note(request: HttpRequest, you: Membership) -> HttpResponse:
    form = NoteForm(posted(request), initial={"note": you.club.note})
    if not form.is_valid():
        return club_page(request, you, "note_form", form=form)
    members.pin_note(you, form.cleaned_data["note"])
    return redirect(you.club)


@for_the_organiser
@require_POST
def replace_link(request: HttpRequest, you: Membership) -> HttpResponse:
    members.replace_link(you, request.POST.get("token", you.club.token))
    messages.success(request, "This is the new link. The old one lets nobody join.")
    return redirect("manage-club", you.club_id)


@for_members
@page_or_form
def leave(request: HttpRequest, you: Membership) -> HttpResponse:
    if request.method != "POST":
        heir = queries.in_line(you.club).exclude(pk=you.pk).first()
        return club_page(request, you, "confirm/leave", heir=heir)
    members.leave(you)
    messages.success(request, f"You have left {you.club}.")
    return redirect("clubs")


@for_the_organiser
@page_or_form
def close(request: HttpRequest, you: Membership) -> HttpResponse:
    if request.method != "POST":
        return club_page(request, you, "confirm/close", planned=queries.planned_events(you.club))
    members.close(you)
    messages.success(request, f"{you.club} is closed.")
    return redirect("clubs")

"""The pages that set a tournament, and run it."""

from collections.abc import Callable
from copy import copy
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from engine.errors import IllegalError
from games.contests.clubs.access import for_deputies_too
from games.contests.clubs.queries import by_seniority
from games.contests.tournaments import entries, planning, progress, scores, timetable
from games.contests.tournaments.access import Visit, for_organisers
from games.contests.tournaments.forms import (
    RulingForm,
    TermsForm,
    TournamentForm,
    WalkInForm,
    suggested,
)
from games.contests.tournaments.pages import first_error, id_in, plain_page
from games.contests.tournaments.presenters import FEWEST_ESTIMATED, TournamentPage
from games.contests.tournaments.queries import named
from games.models import Club, Membership, Pairing, Player, Tournament
from games.support.views import page_or_form, posted
from games.support.visitors import ensure_player
from games.table.views import is_swap

USUAL_PUBLIC_FIELD = 16


@for_deputies_too
@page_or_form
def new_for_club(request: HttpRequest, you: Membership) -> HttpResponse:
    offered = suggested(you.club.size)
    return _form_page(request, offered, you.club, lambda plan: planning.set_for_club(you, plan))


@login_required
@page_or_form
def new_public(request: HttpRequest) -> HttpResponse:
    if not request.user.is_staff:
        raise PermissionDenied
    offered = suggested(USUAL_PUBLIC_FIELD)
    return _form_page(
        request, offered, None, lambda plan: planning.set_public(ensure_player(request), plan)
    )


@for_organisers
@page_or_form
def change(request: HttpRequest, visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if tournament.round or tournament.finished_at:
        messages.error(request, "This tournament’s terms can no longer be changed.")
        return redirect(tournament)

    def save(plan: dict[str, Any]) -> Tournament:
        planning.change(copy(tournament), ensure_player(request), plan)
        return tournament

    return _form_page(request, tournament, tournament.club, save)


def _form_page(
    request: HttpRequest,
    offered: Tournament,
    club: Club | None,
    save: Callable[[dict[str, Any]], Tournament],
) -> HttpResponse:
    """Serves the form. A script that sends it the terms alone gets the estimate for them."""
    form = TournamentForm(posted(request), tournament=offered)
    if form.is_valid():
        try:
            return redirect(save(form.plan()))
        except IllegalError as error:
            form.add_error(None, str(error))
    terms = TermsForm(request.POST or request.GET or None)
    chosen = Tournament(**terms.plan()) if terms.is_valid() else offered
    players = min(
        max(FEWEST_ESTIMATED, club.size if club else USUAL_PUBLIC_FIELD), chosen.max_entrants
    )
    context = {
        "form": form,
        "club": club,
        "tournament": offered if offered.revision else None,
        "estimate": timetable.estimate(chosen, players),
    }
    return render(
        request, f"contests/tournaments/{'estimate' if is_swap(request) else 'form'}.html", context
    )


@for_organisers
@page_or_form
def manage(request: HttpRequest, visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    if request.method == "POST":
        try:
            _manage(request, tournament, ensure_player(request))
        except IllegalError as error:
            messages.error(request, str(error))
        return redirect(tournament if tournament.finished_at else request.path)
    progress.move_on_if_due(tournament)
    entrants = sorted(named(tournament.entrants.all()), key=lambda one: str(one).casefold())
    members = by_seniority(tournament.club) if tournament.club else Membership.objects.none()
    others = members.filter(player__user__is_active=True).order_by("player__user__name_key")
    others = others.exclude(player__in=[one.player_id for one in entrants if one.player_id])
    return plain_page(request, visit, "manage", entrants=entrants, others=others)


def _manage(request: HttpRequest, tournament: Tournament, by: Player) -> None:
    sent = request.POST
    if "walk_in" in sent:
        form = WalkInForm(sent)
        if not form.is_valid():
            raise IllegalError(first_error(form))
        entries.add_walk_in(tournament, by, form.cleaned_data["walk_in"])
    elif "member" in sent and tournament.club:
        member = tournament.club.memberships.filter(player=id_in(request, "member")).first()
        if member is None:
            raise IllegalError("Choose a member from the list.")
        entries.add_member(tournament, by, member.player)
    elif sent.get("do") in ("end", "end-all"):
        planning.end_now(tournament, by, stops_repeats=sent["do"] == "end-all")
    for field, service in (("withdraw", entries.remove), ("put_back", entries.put_back)):
        if field in sent:
            service(
                tournament, by, get_object_or_404(tournament.entrants, pk=id_in(request, field))
            )


@for_organisers
@page_or_form
def ruling(request: HttpRequest, visit: Visit, pairing_id: int) -> HttpResponse:
    """Enters, decides or corrects one table's result."""
    tournament = visit.tournament
    progress.move_on_if_due(tournament)
    tables = tournament.pairings.exclude(second=None).select_related("game")
    pairing = get_object_or_404(tables, pk=pairing_id)
    form = RulingForm(posted(request), initial=_points_so_far(pairing))
    if form.is_valid():
        won, points = form.cleaned_data["won"], form.cleaned_data["points"]
        by, seen = ensure_player(request), request.POST.get("seen", "")
        try:
            scores.rule(tournament, by, pairing, won, points, seen)
        except IllegalError as error:
            messages.error(request, str(error))
            return redirect(request.path)
        return redirect(
            f"{reverse('tournament-tables', args=[tournament.pk])}?round={pairing.round}"
        )
    line, seen = TournamentPage(visit).line_for(pairing), scores.state_of_result(pairing)
    return plain_page(request, visit, "ruling", form=form, line=line, pairing=pairing, seen=seen)


def _points_so_far(pairing: Pairing) -> dict[str, int]:
    if pairing.won or pairing.reported_by_id:
        return {"first": pairing.first_points, "second": pairing.second_points}
    game = pairing.game
    return {"first": game.first_points, "second": game.second_points} if game else {}

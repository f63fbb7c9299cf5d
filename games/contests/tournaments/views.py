"""A tournament's pages, for its players and for whoever looks on."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from engine.errors import IllegalError
from games.contests.tournaments import entries, export, planning, progress, scores
from games.contests.tournaments.access import Visit, for_visitors
from games.contests.tournaments.forms import ScoreForm
from games.contests.tournaments.pages import first_error, id_in, live_page
from games.contests.tournaments.presenters import FEWEST_ESTIMATED, TournamentPage
from games.contests.tournaments.queries import open_pairings, watchers_topic
from games.contests.tournaments.watching import watched_table
from games.models import Game, Player, Tournament
from games.support import limits
from games.support.downloads import CONTENT_TYPE, attachment
from games.support.site import absolute_url
from games.support.updates.tickets import topic_address
from games.support.views import page_or_form
from games.table import sql
from games.table.views import is_swap


@for_visitors
@page_or_form
def tournament_page(request: HttpRequest, visit: Visit) -> HttpResponse:
    if request.method != "POST":
        return live_page(request, visit, "now")
    if visit.player is None:
        return redirect_to_login(request.path)
    try:
        _act(request, visit.tournament, visit.player)
    except IllegalError as error:
        messages.error(request, str(error))
        return redirect(visit.tournament)
    progress.move_on_if_due(visit.tournament)
    game = None if "do" in request.POST else _game_in_play(visit.tournament, visit.player)
    return redirect(game or visit.tournament)


def _act(request: HttpRequest, tournament: Tournament, player: Player) -> None:
    match request.POST.get("do"):
        case "start":
            planning.start_now(tournament, player)
        case "withdraw":
            entries.withdraw(tournament, player)
        case "score":
            form = ScoreForm(request.POST)
            if not form.is_valid():
                raise IllegalError(first_error(form))
            pairing = get_object_or_404(tournament.pairings, pk=id_in(request, "table"))
            scores.report(tournament, player, pairing, *form.cleaned_data.values())
        case None if not _game_in_play(tournament, player):
            entries.enter(tournament, player)


def _game_in_play(tournament: Tournament, player: Player) -> Game | None:
    own = open_pairings(tournament).filter(Q(first__player=player) | Q(second__player=player))
    return Game.objects.filter(pk__in=own.values("game"), finished_at=None).first()


@for_visitors
@require_safe
def tables(request: HttpRequest, visit: Visit) -> HttpResponse:
    """One round's tables: the latest, unless `?round=` asks for another."""
    progress.move_on_if_due(visit.tournament)
    latest = visit.tournament.round
    number = min(id_in(request, "round") or latest, latest)
    lines = partial(TournamentPage(visit).tables_in, number)
    return live_page(
        request, visit, "tables", number=number, numbers=range(1, latest + 1), lines=lines
    )


@for_visitors
@require_safe
def crosstable(request: HttpRequest, visit: Visit) -> HttpResponse:
    return live_page(request, visit, "crosstable")


@for_visitors
@require_safe
def big_screen(request: HttpRequest, visit: Visit) -> HttpResponse:
    address = absolute_url(request, visit.tournament.get_absolute_url())
    return live_page(request, visit, "screen/board", "screen/page", address=address)


@for_visitors
@require_safe
def watch(request: HttpRequest, visit: Visit, pairing_id: int) -> HttpResponse:
    pairing = get_object_or_404(visit.tournament.pairings, pk=pairing_id)
    if not visit.is_insider:
        raise IllegalError("Only those who have entered this tournament can watch its tables.")
    chairs = sql.find_chairs(pairing.game_id) if pairing.game_id else []
    if not chairs:
        raise Http404
    game = chairs[0].game
    is_playing = visit.player and game.chair_of(visit.player.pk) and not game.finished_at
    if is_playing and not is_swap(request):
        return redirect(game)
    context = {"pairing": pairing, "moves": topic_address(watchers_topic(game.pk))}
    return live_page(request, visit, "watch/cloth", "watch/page", **context, **watched_table(game))


@for_visitors
@require_safe
def results_csv(request: HttpRequest, visit: Visit) -> StreamingHttpResponse:
    _spend_a_download(request, visit)
    progress.move_on_if_due(visit.tournament)
    name = slugify(f"{visit.tournament} results", allow_unicode=True)
    return attachment(export.results_csv(visit), CONTENT_TYPE, f"{name}.csv")


@for_visitors
@require_safe
def calendar(request: HttpRequest, visit: Visit) -> StreamingHttpResponse:
    _spend_a_download(request, visit)
    tournament = visit.tournament
    # Each week's has a page of its own, so a weekly one leads to the list.
    path = tournament.list_address if tournament.repeats else tournament.get_absolute_url()
    players = max(FEWEST_ESTIMATED, tournament.entrants.count())
    text = export.calendar_file(tournament, absolute_url(request, path), players)
    name = slugify(tournament.name, allow_unicode=True) or "tournament"
    return attachment(iter([text]), export.CALENDAR_TYPE, f"{name}.ics")


def _spend_a_download(request: HttpRequest, visit: Visit) -> None:
    limits.RESULTS.spend(visit.player.pk if visit.player else limits.address_of(request))

"""The lists of tournaments, the site's and a club's, and a club's season."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from engine.errors import IllegalError
from games.contests.clubs.access import for_members
from games.contests.services import close_due
from games.contests.tournaments import export, progress, queries, season
from games.contests.tournaments.access import account_of
from games.contests.tournaments.forms import SeasonForm
from games.contests.tournaments.pages import first_error
from games.contests.tournaments.presenters import with_winners
from games.models import Membership, Player, Tournament
from games.support import limits
from games.support.downloads import CONTENT_TYPE, attachment
from games.support.report_links import report_address
from games.support.standings import StandingsRow, StandingsTable, cells
from games.support.views import page_or_form, read_only_page

PAST_A_PAGE = 10
SEASON_A_PAGE = 50


@read_only_page
def tournaments(request: HttpRequest) -> HttpResponse:
    """The public tournaments, those to come in the visitor's clubs, and those that they played."""
    player = account_of(request)
    visible = queries.open_to(player)
    context = _lists(request, player, visible, queries.public_or_entered(visible, player))
    return render(request, "contests/tournaments/list.html", context)


@for_members
@require_safe
def club_tournaments(request: HttpRequest, you: Membership) -> HttpResponse:
    own = you.club.tournaments.all()
    context = {"you": you, "club": you.club, **_lists(request, you.player, own, own)}
    return render(request, "contests/tournaments/club.html", context)


def _lists(
    request: HttpRequest,
    player: Player | None,
    tournaments: QuerySet[Tournament],
    remembered: QuerySet[Tournament],
) -> dict[str, Any]:
    for tournament in queries.due_tournaments().filter(pk__in=tournaments.values("pk")):
        progress.move_on(tournament)
    page = Paginator(queries.played(remembered), PAST_A_PAGE).get_page(request.GET.get("page"))
    return {
        "coming": queries.coming(tournaments, player),
        "page": page,
        "past": list(with_winners(list(page))),
    }


@for_members
@page_or_form
def season_page(request: HttpRequest, you: Membership) -> HttpResponse:
    form, places = _season_form(request, you), []
    if form.is_valid() and request.method == "POST":
        season.set_dates(you, *form.dates())
        messages.success(request, "These are now the dates of the club’s season.")
        return redirect(request.path)
    if form.is_valid():
        close_due(you.club.events.all())
        places = season.season(you.club, *form.dates())
    page = Paginator(places, SEASON_A_PAGE).get_page(request.GET.get("page"))
    rows = [
        StandingsRow(name, cells(*map(str, figures)), rank, player_id, _link_to(player_id))
        for rank, name, player_id, *figures in page
    ]
    context = {
        "you": you,
        "club": you.club,
        "form": form,
        "page": page,
        "table": StandingsTable(("Player", "Played", "Won", "Points"), rows, you.player_id),
        "is_the_clubs": form.is_valid() and form.dates() == season.dates_of(you.club),
    }
    return render(request, "contests/tournaments/season.html", context)


@for_members
@require_safe
def season_csv(request: HttpRequest, you: Membership) -> StreamingHttpResponse:
    form = _season_form(request, you)
    if not form.is_valid():
        raise IllegalError(first_error(form))
    limits.RESULTS.spend(you.player_id)
    close_due(you.club.events.all())
    first, last = form.dates()
    name = slugify(f"{you.club} season {first} to {last}", allow_unicode=True)
    return attachment(
        export.season_csv(season.season(you.club, first, last)), CONTENT_TYPE, f"{name}.csv"
    )


def _link_to(player_id: int | None) -> str:
    return report_address("player", player_id) if player_id else ""


def _season_form(request: HttpRequest, you: Membership) -> SeasonForm:
    """Binds the dates that were sent, or else those of the club's own season."""
    first, last = season.dates_of(you.club)
    return SeasonForm({"first": first, "last": last} | (request.POST or request.GET).dict())

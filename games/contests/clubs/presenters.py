"""The template contexts of a club's standings, its events and an event's page."""

from collections.abc import Sequence
from datetime import date

from django.core.paginator import Page, Paginator
from django.urls import reverse

from games.contests.clubs import queries
from games.contests.clubs.result import EventResult
from games.contests.clubs.spans import BEST
from games.contests.daily import dates
from games.contests.daily.queries import attempt_on
from games.contests.queries import (
    FIELD_COLUMNS,
    TOTAL_COLUMNS,
    figures_of,
    standing_of,
    standings_at,
)
from games.models import Board, Event, Membership, Period, Standing
from games.models.clubs import Span
from games.support.report_links import report_address
from games.support.standings import DELETED, StandingsRow, StandingsTable

PAGE_SIZE = 20
PAST_WINNERS = 7
PAST_EVENTS = 10


def table_context(you: Membership, period: Period, number: str | None) -> dict[str, object]:
    club, today, page = you.club, dates.today(), _page(period.size, number)
    attempt = attempt_on(you.player, today)
    return {
        "period": period,
        "best": BEST.get(Span(period.span)),
        "day": max(period.start, club.founded_on),
        "page": page,
        "table": _period_table(period, page, you.player_id),
        **_own_place(you, period, page),
        "is_current": period.end >= today,
        "is_final": period.end < club.open_from,
        "closes_at": dates.closes_at(period.end),
        "earlier": period.start - dates.ONE_DAY if period.start > club.founded_on else None,
        "later": period.end + dates.ONE_DAY if period.end < today else None,
        "todays_game": attempt and attempt.game,
    }


def _period_table(period: Period, page: "Page[int]", own_id: int) -> StandingsTable:
    standings = standings_at(period, page.start_index(), page.end_index())
    columns = FIELD_COLUMNS if period.span == Span.DAY else TOTAL_COLUMNS
    rows = [_member_row(one, period) if one else DELETED for one in standings]
    return StandingsTable(("Member", *columns), rows, own_id)


def _member_row(standing: Standing, period: Period) -> StandingsRow:
    """Members see one another's names, whether or not they are on the leaderboards."""
    player, is_total = standing.player, period.span != Span.DAY
    can_watch = period.is_final and not is_total and player.is_public
    link = reverse("ranked-hand", args=[period.start, player.pk, 1]) if can_watch else ""
    link = link or report_address("player", player.pk)
    figures = figures_of(standing, is_total=is_total)
    return StandingsRow(str(player), figures, standing.rank, player.pk, link)


def winners_context(you: Membership, span: str, before: date) -> dict[str, object]:
    found = list(queries.final_periods(you.club, span, before)[: PAST_WINNERS + 1])
    shown = found[:PAST_WINNERS]
    winners = queries.winners_of(shown)
    return {
        "past": [(period, winners.get(period.pk)) for period in shown],
        "more_before": shown[-1].start if len(found) > len(shown) else None,
    }


def planned_context(you: Membership) -> dict[str, object]:
    planned = list(queries.with_progress(queries.planned_events(you.club), you.player))
    to_play = [event for event in planned if event.is_open and not event.is_finished]
    return {
        "planned": planned,
        "to_play": min(to_play, key=lambda event: event.closes_at, default=None),
    }


def with_winners(events: Sequence[Event]) -> list[tuple[Event, Board, list[str] | None]]:
    boards = [getattr(event, "board", Board()) for event in events]
    winners = queries.winners_of(boards)
    return [
        (event, board, winners.get(board.pk)) for event, board in zip(events, boards, strict=True)
    ]


def event_context(you: Membership, event: Event, number: str | None) -> dict[str, object]:
    result = EventResult(event)
    page = _page(result.size, number)
    attempt = event.attempts.select_related("game").filter(player=you.player_id).first()
    context = {
        "event": event,
        "result": result,
        "page": page,
        "attempt": attempt,
        "table": result.table(page.start_index(), page.end_index(), you.player_id),
        **_own_place(you, result.board, page),
    }
    if event.closed_at:
        context["winners"] = queries.winners_of([result.board]).get(result.board.pk)
    elif attempt and attempt.game.finished_at and event.par:
        context["own_hands"] = zip(attempt.game.hands.order_by("number"), event.par, strict=True)
    return context


def _page(size: int, number: str | None) -> "Page[int]":
    return Paginator(range(size), PAGE_SIZE).get_page(number)


def _own_place(you: Membership, board: Board, page: "Page[int]") -> dict[str, object]:
    own = standing_of(board, you.player_id)
    number = (own.position - 1) // PAGE_SIZE + 1 if own else page.number
    return {"own": own, "own_page": None if number == page.number else number}

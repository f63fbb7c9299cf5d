"""Today's deal, and clubs' events."""

from datetime import timedelta

from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.timesince import timeuntil

from games.contests.clubs.queries import events_waiting_for
from games.contests.daily import dates, queries
from games.models import Attempt, Event, Player
from games.pages.home.rows import RowGroup, WaitingRow, a_few, named
from games.support.tiles import signed

TODAY = "Today's deal"


def yesterday(player: Player) -> RowGroup:
    attempt = queries.attempt_in_grace(player)
    if attempt is None or (attempt.game.finished_at and player.user_id):
        return RowGroup([])
    game, on = attempt.game, attempt.day_id
    assert on is not None
    by = dateformat.format(timezone.localtime(dates.closes_at(on)), "H:i T")
    if game.finished_at:
        todo = f"Sign in by {by} for a rank", reverse("day", args=[on]), "See it"
    else:
        todo = f"Finish it by {by}", game.get_absolute_url(), "Finish"
    return RowGroup([WaitingRow("yesterday", "Yesterday’s deal", *todo, sign=str(on.day))])


def today(player: Player) -> RowGroup:
    on = dates.today()
    attempt, streak = queries.attempt_on(player, on), queries.streak(player)
    row = _begun(attempt) if attempt else _not_begun(streak)
    detail = " · ".join(filter(None, [row.detail, f"{streak}-day streak" if streak else ""]))
    return RowGroup([row._replace(detail=detail, sign=str(on.day))])


def _not_begun(streak: int) -> WaitingRow:
    """It presses only a player who has a streak to lose."""
    if streak:
        return WaitingRow("today", TODAY, "Not begun", reverse("daily"), "Play")
    return WaitingRow("today", TODAY, "Can you beat par?", reverse("daily"))


def _begun(attempt: Attempt) -> WaitingRow:
    game = attempt.game
    if not game.finished_at:
        progress = f"Hand {game.hand_number} of {game.length}"
        return WaitingRow("today", TODAY, progress, game.get_absolute_url(), "Resume")
    par = attempt.contest.par
    detail = f"{signed(game.solo.margin - sum(par))} against par" if par else "Finished"
    return WaitingRow("today", f"{TODAY}: {signed(game.solo.margin)}", detail, reverse("daily"))


def events(player: Player) -> RowGroup:
    found = list(events_waiting_for(player))
    clubs = format_html("At {}", a_few([event.club for event in found]))
    title = f"{len(found)} events are open"
    return RowGroup([_event(event) for event in found], title, clubs, reverse("clubs"))


def _event(event: Event) -> WaitingRow:
    # Time left, since the server does not know what zone the player is in.
    left = timeuntil(event.closes_at, depth=1)
    is_closing = event.closes_at - timezone.now() < timedelta(minutes=2)
    detail = format_html(
        "{} · {}", "Closing now" if is_closing else f"{left} left", named(event.club)
    )
    verb = "Resume" if event.hand_reached else "Play"
    return WaitingRow("event", named(event), detail, event.get_absolute_url(), verb, sign="♣\ufe0e")

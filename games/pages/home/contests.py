"""Today's deal, clubs' events and tournaments."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timeuntil

from games.contests.clubs.queries import events_waiting_for
from games.contests.daily import dates, queries
from games.models import Attempt, Entrant, Event, Player
from games.models.tournaments import GONE, Attendance
from games.pages.home.rows import RowGroup, WaitingRow, a_few, named
from games.support.tiles import signed
from games.support.zones import moment

TODAY = "Today's deal"


def left_open(played: queries.DaysPlayed) -> RowGroup:
    """Offers the next other date to close, if it is half played or a streak needs it."""
    for day in played.left_open():
        title, until = f"{day.date:%A}’s deal", f"Until {moment(day.closes_at)}"
        todo = day.get_absolute_url(), "Resume" if day.date in played.begun else "Play"
        return RowGroup([WaitingRow("left-open", title, until, *todo, sign=str(day.date.day))])
    return RowGroup([])


def today(player: Player, played: queries.DaysPlayed) -> RowGroup:
    on = dates.today()
    attempt, streak = queries.attempt_on(player, on), played.streak()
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
    return RowGroup(
        [_event(event, event.hand_reached) for event in found], title, clubs, reverse("clubs")
    )


def _event(event: Event, hand_reached: int | None) -> WaitingRow:
    left = timeuntil(event.closes_at, depth=1)
    is_closing = event.closes_at - timezone.now() < timedelta(minutes=2)
    detail = format_html(
        "{} · {}", "Closing now" if is_closing else f"{left} left", named(event.club)
    )
    verb = "Resume" if hand_reached else "Play"
    return WaitingRow("event", named(event), detail, event.get_absolute_url(), verb, sign="♣\ufe0e")


def tournaments(player: Player) -> RowGroup:
    """Lists the tournaments that a player is in. A game of one has a row of its own."""
    found = player.entries.filter(tournament__finished_at=None).exclude(attendance__in=GONE)
    entries = list(found.select_related("tournament").order_by("tournament__starts_at"))
    title = f"You are in {len(entries)} tournaments"
    return RowGroup([_entry(entrant) for entrant in entries], title, "", reverse("tournaments"))


def _entry(entrant: Entrant) -> WaitingRow:
    tournament = entrant.tournament
    stage = f"Round {tournament.round} of {tournament.rounds}"
    detail = stage if tournament.round else f"Starts at {moment(tournament.starts_at)}"
    verb = "" if entrant.attendance == Attendance.PRESENT else "Check in"
    address = tournament.get_absolute_url()
    return WaitingRow("tournament", named(tournament), detail, address, verb, sign="♠\ufe0e")

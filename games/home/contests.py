"""Today's deal, and clubs' events."""

from datetime import timedelta

from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html
from django.utils.timesince import timeuntil

from games.clubs.queries import events_waiting_for
from games.daily import clock, queries
from games.home.rows import Group, Row, a_few, named
from games.models import Attempt, Event, Player
from games.tiles import signed

TODAY = "Today's deal"


def yesterday(player: Player) -> Group:
    attempt = queries.attempt_in_grace(player)
    if attempt is None or (attempt.game.finished_at and player.user_id):
        return Group([])
    game, on = attempt.game, attempt.day_id
    assert on is not None
    by = dateformat.format(timezone.localtime(clock.closes_at(on)), "H:i T")
    if game.finished_at:
        todo = f"Sign in by {by} for a rank", reverse("day", args=[on]), "See it"
    else:
        todo = f"Finish it by {by}", game.get_absolute_url(), "Finish"
    return Group([Row("yesterday", "Yesterday’s deal", *todo, sign=str(on.day))])


def today(player: Player) -> Group:
    on = clock.today()
    attempt, streak = queries.attempt_on(player, on), queries.streak(player)
    row = _begun(attempt) if attempt else _not_begun(streak)
    detail = " · ".join(filter(None, [row.detail, f"{streak}-day streak" if streak else ""]))
    return Group([row._replace(detail=detail, sign=str(on.day))])


def _not_begun(streak: int) -> Row:
    """It presses only a player who has a streak to lose."""
    if streak:
        return Row("today", TODAY, "Not begun", reverse("daily"), "Play")
    return Row("today", TODAY, "Can you beat par?", reverse("daily"))


def _begun(attempt: Attempt) -> Row:
    game = attempt.game
    if not game.finished_at:
        progress = f"Hand {game.hand_number} of {game.length}"
        return Row("today", TODAY, progress, game.get_absolute_url(), "Resume")
    par = attempt.contest.par
    detail = f"{signed(game.margin - sum(par))} against par" if par else "Finished"
    return Row("today", f"{TODAY}: {signed(game.margin)}", detail, reverse("daily"))


def events(player: Player) -> Group:
    found = list(events_waiting_for(player))
    clubs = format_html("At {}", a_few([event.club for event in found]))
    title = f"{len(found)} events are open"
    return Group([_event(event) for event in found], title, clubs, reverse("clubs"))


def _event(event: Event) -> Row:
    # Time left, since the server does not know what zone the player is in.
    left = timeuntil(event.closes_at, depth=1)
    is_closing = event.closes_at - timezone.now() < timedelta(minutes=2)
    detail = format_html(
        "{} · {}", "Closing now" if is_closing else f"{left} left", named(event.club)
    )
    verb = "Resume" if vars(event)["hand_reached"] else "Play"
    return Row("event", named(event), detail, event.get_absolute_url(), verb, sign="♣\ufe0e")

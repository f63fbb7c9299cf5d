"""Takes a tournament from its check-in to its end.

`move_on` does whatever the stored facts call for, and is safe to repeat. It is called when a game
ends, by a job, and by the tournament's own pages, so any one of the three is enough.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q
from django.utils import timezone

from engine.errors import IllegalError
from games.contests.tournaments import results, rounds, telling, timetable
from games.contests.tournaments.queries import ScoreBook, due_tournaments, open_pairings
from games.models import Player, Tournament
from games.models.game import Pace
from games.models.locks import lock_players, lock_rows
from games.models.tournaments import GONE, Attendance, Won
from games.people.notices.sending import LIFETIME

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=3)
"""For a round that is due, and waits for a player to be free."""
OVERDUE = timedelta(minutes=2)
"""A job comes round every few seconds, so work that has waited this long tells of an outage."""
_REPEATED = (
    *("club_id", "name", "format", "rounds", "hands", "pace", "has_real_cards"),
    *("zone", "local_time", "series"),
)


@transaction.atomic
def move_on(tournament: Tournament, *, waits_for_the_busy: bool = True) -> None:
    """Takes in results, ends a round or the whole, and starts a round that is due."""
    # Players are locked before tournaments, and only a new round needs them.
    locked = _lock_players_present(tournament) if tournament.is_round_due else set()
    if _lock(tournament) and not tournament.finished_at:
        _settle(tournament)
        if tournament.is_round_due:
            _start_if_ready(ScoreBook(tournament), locked, waits_for_the_busy)
        store(tournament)


def move_on_if_due(tournament: Tournament) -> None:
    if not tournament.finished_at and due_tournaments().filter(pk=tournament.pk).exists():
        move_on(tournament)


def move_all_on() -> None:
    """Moves on every tournament that is due. A fault in one holds up no other."""
    for tournament in due_tournaments():
        try:
            move_on(tournament)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The tournament %s could not be moved on", tournament.pk)


def reconsider(player: Player) -> None:
    """Has a player's tournaments moved on soon, which withdraws one who can no longer play."""
    entered = Tournament.objects.filter(entrants__player=player, finished_at=None)
    entered.update(due_at=timezone.now())


@contextmanager
def changing(tournament: Tournament, *player_ids: int | None) -> Iterator[None]:
    """Holds a tournament, up to date, for a change by or to these players. Then it follows up."""
    with transaction.atomic():
        lock_players(*player_ids)
        if not _lock(tournament):
            raise IllegalError("This tournament’s club has closed.")
        _settle(tournament)
        yield
        _settle(tournament)
        store(tournament)


def store(tournament: Tournament) -> None:
    """Saves a tournament, with when it is next due. Its open pages are told of it."""
    tournament.due_at = _next_due(tournament)
    tournament.revision += 1
    tournament.changed_at = timezone.now()
    tournament.save()


def finish(tournament: Tournament) -> None:
    """Ends a tournament whose tables are all decided, or calls off one that has not begun."""
    tournament.finished_at, tournament.next_round_at = timezone.now(), None
    players = tournament.entrants.exclude(attendance__in=GONE).values_list("player", flat=True)
    if tournament.round:
        results.store_ranks(tournament)
        text = f"{tournament} is over: see the final standings"
    else:
        _set_the_repeat(tournament)
        telling.take_back(tournament, telling.members_yet_to_enter(tournament))
        text = f"{tournament} is called off"
    telling.tell(tournament, players, text, until=timezone.now() + LIFETIME)


def _lock(tournament: Tournament) -> bool:
    """Reads a tournament afresh, and holds it until the transaction ends. False if it has gone."""
    try:
        tournament.refresh_from_db(from_queryset=Tournament.objects.select_for_update(no_key=True))
    except Tournament.DoesNotExist:
        return False
    return True


def _lock_players_present(tournament: Tournament) -> set[int | None]:
    present = tournament.entrants.filter(attendance=Attendance.PRESENT)
    ids: set[int | None] = set(present.values_list("player", flat=True))
    lock_rows(Player.objects.filter(pk__in=ids), no_key=True)
    return ids


def _settle(tournament: Tournament) -> None:
    """Does all that needs no player's lock, which is all but starting a round."""
    if tournament.finished_at:
        return
    _withdraw_the_ineligible(tournament)
    if not tournament.round:
        _get_ready(tournament)
        return
    results.collect(tournament)
    if not open_pairings(tournament).exists():
        _go_between_rounds(ScoreBook(tournament))


def _withdraw_the_ineligible(tournament: Tournament) -> None:
    """Withdraws those whose account is closed or deleted, or who have left the club."""
    is_eligible = Q(player__user__is_active=True)
    if tournament.club_id:
        is_eligible &= Q(player__memberships__club=tournament.club_id)
    players = tournament.entrants.filter(walk_in="").exclude(attendance__in=GONE)
    for entrant in players.exclude(pk__in=players.filter(is_eligible).values("pk")):
        players.filter(pk=entrant.pk).update(attendance=Attendance.WITHDRAWN)
        telling.take_back(tournament, [entrant.player_id])
        if tournament.round:
            telling.announce(tournament, "{first} withdrew.", entrant)


def _get_ready(tournament: Tournament) -> None:
    """Opens the check-in, keeps it open after an outage, and calls off what too few came to."""
    now, lasts, due = timezone.now(), timetable.check_in_lasts(tournament), tournament.due_at
    assert tournament.next_round_at is not None
    if not tournament.is_check_in_open and timetable.check_in_opens(tournament) <= now:
        _open_check_in(tournament)
    awaited = tournament.entrants.filter(attendance=Attendance.ENTERED)
    if due and now - due > OVERDUE and awaited.exists():
        tournament.next_round_at = max(tournament.next_round_at, now + lasts / 3)
    tournament.due_at = None
    if tournament.next_round_at + lasts <= now and _has_too_few(tournament):
        finish(tournament)


def _open_check_in(tournament: Tournament) -> None:
    tournament.is_check_in_open = True
    present = tournament.entrants.filter(attendance=Attendance.PRESENT).exclude(player=None)
    lapsed = present.filter(checked_in_at__lt=timetable.entries_lapse_before(tournament))
    when = "soon" if tournament.pace == Pace.LIVE else "within a day"
    until = max(tournament.starts_at, timezone.now()) + timetable.check_in_lasts(tournament)
    for players, deed in (
        (present.values_list("player", flat=True), "you are checked in"),
        (lapsed.values_list("player", flat=True), "check in now, to be paired"),
        (telling.members_yet_to_enter(tournament), "you can still enter"),
    ):
        telling.tell(tournament, players, f"{tournament} starts {when}: {deed}", until)
    lapsed.update(attendance=Attendance.ENTERED)


def _has_too_few(tournament: Tournament) -> bool:
    return tournament.entrants.filter(attendance=Attendance.PRESENT).count() < 2


def _go_between_rounds(book: ScoreBook) -> None:
    """Starts the pause, or ends the tournament. A round with no score means that all have gone."""
    tournament = book.tournament
    tables = [one for one in book.in_round(tournament.round) if not one.is_bye]
    is_abandoned = all(one.won == Won.VOID for one in tables)
    if is_abandoned or not rounds.has_a_round_in_it(book, book.present):
        finish(tournament)
    elif tournament.next_round_at is None:
        tournament.next_round_at = timezone.now() + timetable.PAUSE


def _start_if_ready(book: ScoreBook, locked: set[int | None], waits_for_the_busy: bool) -> None:
    """Starts the round, unless somebody has just come, or there is still reason to wait."""
    tournament, field = book.tournament, rounds.free_field(book)
    assert tournament.next_round_at is not None
    is_patient = timezone.now() < tournament.next_round_at + timetable.BUSY_TIMEOUT
    is_waiting = waits_for_the_busy and is_patient and len(field) < len(book.present)
    are_locked = all(one.player_id in locked for one in field)
    if are_locked and not is_waiting and rounds.has_a_round_in_it(book, field):
        if not tournament.round:
            _begin(tournament)
        rounds.start_round(book, field)


def _begin(tournament: Tournament) -> None:
    _set_the_repeat(tournament)
    telling.take_back(tournament, telling.members_yet_to_enter(tournament))
    tournament.starts_at = timezone.now()
    tournament.local_date = timezone.localdate(timezone=ZoneInfo(tournament.zone))


def _set_the_repeat(tournament: Tournament) -> None:
    if tournament.repeats:
        tournament.repeats = False
        same = {name: getattr(tournament, name) for name in _REPEATED}
        day, start = timetable.next_repeat(tournament)
        store(
            Tournament(**same, repeats=True, local_date=day, starts_at=start, next_round_at=start)
        )


def _next_due(tournament: Tournament) -> datetime | None:
    now, start = timezone.now(), tournament.next_round_at
    if tournament.finished_at:
        return None
    if start is None:
        return timetable.scores_due_by(tournament) if tournament.has_real_cards else None
    if not (tournament.round or tournament.is_check_in_open):
        return max(now, timetable.check_in_opens(tournament))
    if start > now:
        return start
    if not tournament.round and _has_too_few(tournament):
        return start + timetable.check_in_lasts(tournament)
    return now + RETRY_AFTER

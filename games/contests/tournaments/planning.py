"""What an organiser does to a tournament as a whole: sets it, changes it, starts it and ends it."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.errors import IllegalError
from games.contests.clubs.access import as_organiser_or_deputy
from games.contests.tournaments import progress, results, rounds, telling
from games.contests.tournaments.access import as_organiser, check_not_over, is_staff
from games.contests.tournaments.queries import ScoreBook, open_pairings
from games.models import Club, Membership, Player, Tournament
from games.models.tournaments import GONE, Attendance, Basis, Won
from games.support import limits

MAX_UNFINISHED = 10
"""For one club, and for the public ones."""


def set_for_club(you: Membership, plan: dict[str, Any]) -> Tournament:
    """Sets a tournament, with the columns in `plan`, and tells the other members."""
    with as_organiser_or_deputy(you) as club:
        tournament = _set(you.player, club, plan)
        others = set(telling.members_yet_to_enter(tournament)) - {you.player_id}
        text = f"{tournament} is open for entries at {club}"
        telling.tell(tournament, others, text, until=tournament.starts_at)
    return tournament


@transaction.atomic
def set_public(by: Player, plan: dict[str, Any]) -> Tournament:
    if not is_staff(by):
        raise IllegalError("Only the site’s staff can do that.")
    return _set(by, None, plan)


def change(tournament: Tournament, by: Player, plan: dict[str, Any]) -> None:
    with as_organiser(tournament, by):
        check_not_over(tournament)
        if tournament.round:
            raise IllegalError("This tournament has begun, so its terms are fixed.")
        limits.TOURNAMENTS.spend(by.pk)
        is_moved = plan["starts_at"] != tournament.starts_at
        for name, value in plan.items():
            setattr(tournament, name, value)
        _check_field_fits(tournament)
        if is_moved:
            _reschedule(tournament)
        what = "start" if is_moved else "terms"
        telling.announce(tournament, f"{{by}} changed the {what}.", by=by)


def start_now(tournament: Tournament, by: Player) -> None:
    """Starts the first round early, or the next without its pause."""
    with as_organiser(tournament, by):
        check_not_over(tournament)
        if tournament.is_in_a_round:
            raise IllegalError(f"Round {tournament.round} is still being played.")
        book = ScoreBook(tournament)
        if not rounds.has_a_round_in_it(book, rounds.free_field(book)):
            raise IllegalError("A round needs two players who have checked in, and are free.")
        tournament.is_check_in_open, tournament.next_round_at = True, timezone.now()
        telling.announce(tournament, f"{{by}} started round {tournament.round + 1}.", by=by)
    progress.move_on(tournament, waits_for_the_busy=False)


def end_now(tournament: Tournament, by: Player, *, stops_repeats: bool = False) -> None:
    """Calls a tournament off, or ends it where it stands. Unfinished games count for nothing."""
    with as_organiser(tournament, by):
        check_not_over(tournament)
        for pairing in open_pairings(tournament).order_by("game"):
            results.stop_game(pairing)
            results.record(
                pairing, won=Won.VOID, basis=Basis.RULING, first_points=0, second_points=0
            )
        tournament.repeats &= not stops_repeats
        text = "{by} ended it early." if tournament.round else "{by} called it off."
        telling.announce(tournament, text, by=by)
        progress.finish(tournament)


def _set(by: Player, club: Club | None, plan: dict[str, Any]) -> Tournament:
    if Tournament.objects.filter(club=club, finished_at=None).count() >= MAX_UNFINISHED:
        raise IllegalError(
            f"There can be {MAX_UNFINISHED} tournaments under way or to come. "
            "Wait for one to end, or call one off."
        )
    limits.TOURNAMENTS.spend(by.pk)
    tournament = Tournament(club=club, next_round_at=plan["starts_at"], **plan)
    progress.store(tournament)
    return tournament


def _check_field_fits(tournament: Tournament) -> None:
    field = tournament.entrants.exclude(attendance__in=GONE)
    if field.count() > tournament.max_entrants:
        raise IllegalError(
            f"More than {tournament.max_entrants} have entered, so it must be Swiss."
        )
    if not tournament.has_real_cards and field.exclude(walk_in="").exists():
        raise IllegalError("A walk-in cannot play on screen. Withdraw the walk-ins first.")


def _reschedule(tournament: Tournament) -> None:
    """Closes the check-in until its new time, and tells those who have entered."""
    tournament.next_round_at, tournament.is_check_in_open = tournament.starts_at, False
    field = tournament.entrants.exclude(attendance__in=GONE)
    field.update(attendance=Attendance.PRESENT)
    telling.take_back(tournament, telling.members_yet_to_enter(tournament))
    text = f"{tournament} has a new starting time"
    telling.tell(tournament, field.values_list("player", flat=True), text, tournament.starts_at)

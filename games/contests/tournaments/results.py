"""Writes down the result of each table, and the final ranks. It needs the tournament's lock."""

from typing import Any

from django.db.models import Q
from django.utils import timezone

from engine.seats import Seat
from games.contests.tournaments import telling, timetable
from games.contests.tournaments.queries import ScoreBook, open_pairings
from games.models import Entrant, Game, Pairing, Tournament
from games.models.game import Stop
from games.models.tournaments import GONE, Attendance, Basis, Won
from games.table.leaving import cut_short, give_up

Columns = dict[str, Any]


def collect(tournament: Tournament) -> None:
    """Decides every open table whose result is known."""
    tables = open_pairings(tournament).select_related("first", "second")
    if tournament.has_real_cards:
        for pairing in tables:
            _collect_score(tournament, pairing)
        return
    has_lost_a_player = Q(first__attendance__in=GONE) | Q(second__attendance__in=GONE)
    has_ended = Q(game=None) | Q(game__finished_at__isnull=False)
    for pairing in tables.filter(has_lost_a_player | has_ended).order_by("game"):
        _collect_game(tournament, pairing)


def result_of(game: Game) -> Columns:
    """Gives the columns of a pairing that follow from its finished game."""
    won = Won.NEITHER if game.winner is None else (Won.FIRST, Won.SECOND)[game.winner]
    return {
        "won": won,
        "basis": Basis.FORFEIT if game.was_cut_short else Basis.PLAY,
        "first_points": game.first_points,
        "second_points": game.second_points,
    }


def higher_of(first_points: int, second_points: int) -> Won:
    return Won.FIRST if first_points > second_points else Won.SECOND


def record(pairing: Pairing, **columns: Any) -> None:
    Pairing.objects.filter(pk=pairing.pk).update(**columns)
    for name, value in columns.items():
        setattr(pairing, name, value)


def stop_game(pairing: Pairing) -> None:
    """Stops a table's game, if it has one in play, for the organiser's word to take its place."""
    game = _locked_game(pairing)
    if game and not game.finished_at:
        cut_short(game.seats[Seat.FIRST], stopped=Stop.DECIDED)


def store_ranks(tournament: Tournament) -> None:
    book = ScoreBook(tournament)
    for place in book.places:
        book.entrants[place.entrant_id].rank = place.rank
    Entrant.objects.bulk_update(book.entrants.values(), ["rank"])


def _collect_game(tournament: Tournament, pairing: Pairing) -> None:
    """Takes a game's result, after resigning it for a player who has withdrawn."""
    game, entrants = _locked_game(pairing), _both(pairing)
    if game is None:
        record(pairing, won=Won.VOID, basis=Basis.FORFEIT)
        return
    if not game.finished_at:
        give_up(game.seats[Seat.FIRST if pairing.first.has_gone else Seat.SECOND])
    record(pairing, **result_of(game))
    if game.stopped in (Stop.TIME, Stop.DESERTED):
        _leave_out(tournament, [one for one in entrants if not pairing.is_won_by(one.pk)])


def _leave_out(tournament: Tournament, missing: list[Entrant]) -> None:
    still_in = [one for one in missing if not one.has_gone]
    Entrant.objects.filter(pk__in=[one.pk for one in still_in]).update(attendance=Attendance.AWAY)
    text = f"You missed a game of {tournament}. Come back to be paired again"
    telling.tell(tournament, [one.player_id for one in still_in], text)


def _collect_score(tournament: Tournament, pairing: Pairing) -> None:
    """Decides a table with real cards, once there is nobody left to wait for."""
    (first, second), is_late = _both(pairing), timetable.scores_due_by(tournament) <= timezone.now()
    if pairing.reported_by_id:
        witness = second if pairing.reported_by_id == first.pk else first
        if is_late or witness.has_gone or witness.walk_in:
            won = higher_of(pairing.first_points, pairing.second_points)
            record(pairing, won=won, basis=Basis.PLAY)
    elif first.has_gone or second.has_gone:
        stays = Won.SECOND if first.has_gone else Won.FIRST
        won = Won.NEITHER if first.has_gone and second.has_gone else stays
        record(pairing, won=won, basis=Basis.FORFEIT)
    elif is_late:
        record(pairing, won=Won.VOID, basis=Basis.FORFEIT)
    if pairing.won:
        telling.take_back(tournament, [first.player_id, second.player_id])


def _both(pairing: Pairing) -> tuple[Entrant, Entrant]:
    assert pairing.second is not None
    return pairing.first, pairing.second


def _locked_game(pairing: Pairing) -> Game | None:
    if pairing.game_id is None:
        return None
    return Game.objects.select_for_update().filter(pk=pairing.game_id).first()

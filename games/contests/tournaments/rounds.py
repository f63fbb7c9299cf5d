"""Starts a round: pairs those who are free, seats them and tells them.

It needs the tournament's lock, and its players' too, so that nobody is given two Live games.
"""

from collections.abc import Collection, Sequence

from django.db.models import Q
from django.utils import timezone

from engine.rules import Rules
from games.contests.tournaments import pairing, telling, timetable
from games.contests.tournaments.queries import IN_A_TOURNAMENT, ScoreBook
from games.friends import telling as at_table
from games.friends.invitations import free_face
from games.friends.lobby import BUSY
from games.models import Chair, Entrant, Game, Pairing, Topic, Tournament
from games.models.game import Pace
from games.models.tournaments import Basis, TournamentFormat, Won
from games.table import dealing


def has_a_round_in_it(book: ScoreBook, field: Sequence[Entrant]) -> bool:
    """Whether these entrants could play another round."""
    tournament = book.tournament
    if tournament.format == TournamentFormat.ROUND_ROBIN:
        return pairing.has_unplayed_pair(book.contenders(one.pk for one in field))
    return len(field) > 1 and (not tournament.round or tournament.round < (tournament.rounds or 0))


def busy_elsewhere(tournament: Tournament, entrants: Collection[Entrant]) -> set[int | None]:
    """Finds the players whom a Live game keeps from a Live round. An idle friendly one does not."""
    if tournament.pace != Pace.LIVE or tournament.has_real_cards:
        return set()
    is_going_on = Q(game__is_refereed=True) | Q(game__played_at__gt=timezone.now() - BUSY)
    chairs = Chair.objects.filter(is_going_on, face__gt="", game__pace=Pace.LIVE)
    theirs = chairs.filter(player__in=[one.player_id for one in entrants], game__finished_at=None)
    return set(theirs.values_list("player", flat=True))


def free_field(book: ScoreBook) -> list[Entrant]:
    """Those who have checked in, and could sit down now."""
    busy = busy_elsewhere(book.tournament, book.present)
    return [one for one in book.present if one.player_id not in busy]


def start_round(book: ScoreBook, field: Sequence[Entrant]) -> None:
    tournament = book.tournament
    pairs = _pair(book, field)
    tournament.round += 1
    tournament.round_began_at, tournament.next_round_at = timezone.now(), None
    telling.take_back(tournament, [one.player_id for one in field])
    tables = [
        _seat(tournament, number, book.entrants[first], book.entrants[second] if second else None)
        for number, (first, second) in enumerate(pairs, start=1)
    ]
    Pairing.objects.bulk_create(tables)
    left_out = [one.player_id for one in book.present if one not in field]
    text = f"Round {tournament.round} of {tournament} began while you were in another Live game"
    telling.tell(tournament, left_out, text)


def game_title(tournament: Tournament, number: int) -> str:
    return f"{tournament}, round {number}"


def _pair(book: ScoreBook, field: Sequence[Entrant]) -> list[pairing.Pair]:
    """Pairs the next round, and settles how many there are to be."""
    tournament, ids = book.tournament, [one.pk for one in field]
    if tournament.format == TournamentFormat.ROUND_ROBIN:
        everybody = book.contenders(one.pk for one in book.present)
        tournament.rounds = tournament.round + pairing.round_robin_rounds_left(everybody)
        return pairing.round_robin(book.contenders(ids))
    tournament.rounds = timetable.rounds_for(tournament, len(book.present))
    in_order = (place.entrant_id for place in book.places if place.entrant_id in ids)
    return pairing.swiss(book.contenders(in_order))


def _seat(tournament: Tournament, table: int, first: Entrant, second: Entrant | None) -> Pairing:
    made = Pairing(
        tournament=tournament, round=tournament.round, table=table, first=first, second=second
    )
    which = f"round {tournament.round} of {tournament}"
    if second is None:
        made.won, made.basis = Won.FIRST, Basis.PLAY
        telling.tell(tournament, [first.player_id], f"You have a bye in {which}")
    elif tournament.has_real_cards:
        text = f"You are at table {table} in {which}"
        telling.tell(tournament, [first.player_id, second.player_id], text)
    else:
        made.game = _deal(tournament, first, second)
        for chair in made.game.seats:
            at_table.tell(chair, Topic.EVENT, f"You play {{who}} in {which}")
    return made


def _deal(tournament: Tournament, first: Entrant, second: Entrant) -> Game:
    assert first.player is not None
    assert second.player is not None
    face = first.player.shown_face
    chairs = (
        Chair(player=first.player, face=face),
        Chair(player=second.player, face=free_face(second.player.shown_face, taken=face)),
    )
    game = dealing.new_game(
        IN_A_TOURNAMENT,
        chairs,
        Rules(),
        title=game_title(tournament, tournament.round),
        length=tournament.hands,
        pace=tournament.pace,
        is_refereed=True,
    )
    return dealing.start(game, None, [dealing.first_deal()])

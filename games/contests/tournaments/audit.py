"""Checks each tournament's results against its games, and its ranks against its results."""

from collections import Counter
from collections.abc import Iterator

from games.contests.tournaments.queries import ScoreBook
from games.contests.tournaments.results import result_of
from games.contests.tournaments.standings import sides_of
from games.models import Game, Tournament
from games.models.tournaments import Basis
from games.support.pacing import in_batches


def tournament_faults() -> Iterator[str]:
    for tournament in in_batches(Tournament.objects.filter(round__gt=0), 100):
        book = ScoreBook(tournament)
        faults = [*_round_faults(book), *_result_faults(book), *_rank_faults(book)]
        # One that moved on while it was being read proves nothing either way.
        unchanged = Tournament.objects.filter(pk=tournament.pk, revision=tournament.revision)
        if faults and unchanged.exists():
            yield from (f"Tournament {tournament.pk}: {fault}" for fault in faults)


def _round_faults(book: ScoreBook) -> Iterator[str]:
    tournament = book.tournament
    seats = Counter((one.round, side) for one in book.pairings for side in sides_of(one))
    for number in sorted({number for (number, _), times in seats.items() if times > 1}):
        yield f"round {number} pairs somebody twice"
    for pairing in book.pairings:
        if not pairing.won and not (tournament.is_in_a_round and pairing.round == tournament.round):
            yield f"{pairing} has no result, and its round is over"


def _result_faults(book: ScoreBook) -> Iterator[str]:
    """Checks the results that came from games. An organiser's word needs no game behind it."""
    games = Game.objects.filter(pairing__tournament=book.tournament).in_bulk()
    for pairing in book.pairings:
        game = games.get(pairing.game_id)
        if game and pairing.basis in (Basis.PLAY, Basis.FORFEIT):
            expected = result_of(game).items()
            if not game.finished_at or any(getattr(pairing, name) != it for name, it in expected):
                yield f"{pairing} does not have its game’s result"


def _rank_faults(book: ScoreBook) -> Iterator[str]:
    stored = {pk: entrant.rank for pk, entrant in book.entrants.items() if entrant.rank}
    places = book.places if book.tournament.finished_at else []
    if stored != {place.entrant_id: place.rank for place in places}:
        yield "its ranks do not follow from its results"

"""Works out the standings from the results. It reads no database, so the audit can use it too."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.models import Pairing
from games.models.tournaments import Won


class Place(NamedTuple):
    rank: int
    entrant_id: int
    wins: int
    losses: int
    points_for: int
    points_against: int


def standings(entrant_ids: Sequence[int], pairings: Iterable[Pairing]) -> list[Place]:
    """Ranks by wins, and then by points for less points against.

    Those still level share a rank, and keep the order of `entrant_ids`. A bye is a win at 0-0.
    """
    wins, losses, scored, conceded = (Counter[int]() for _ in range(4))
    for pairing in pairings:
        if pairing.won not in ("", Won.VOID):
            for entrant in sides_of(pairing):
                own, others = pairing.points_of(entrant)
                (wins if pairing.is_won_by(entrant) else losses)[entrant] += 1
                scored[entrant] += own
                conceded[entrant] += others
    keys = {one: (-wins[one], conceded[one] - scored[one]) for one in entrant_ids}
    ranks: dict[tuple[int, int], int] = {}
    return [
        Place(
            ranks.setdefault(keys[one], at), one, wins[one], losses[one], scored[one], conceded[one]
        )
        for at, one in enumerate(sorted(entrant_ids, key=keys.__getitem__), start=1)
    ]


def sides_of(pairing: Pairing) -> list[int]:
    """The ids of a pairing's two entrants, or of its one."""
    return [one for one in (pairing.first_id, pairing.second_id) if one is not None]

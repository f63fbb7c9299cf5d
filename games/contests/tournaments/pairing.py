"""Decides who meets whom in a round. It reads no database, and draws no lots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

Pair = tuple[int, int | None]
"""Two entrants' ids, or one with a bye."""


class Contender(NamedTuple):
    id: int
    wins: int
    met: Counter[int | None]
    """How often they have met each opponent. None counts their byes."""


def swiss_rounds(players: int) -> int:
    """Enough rounds to leave one player unbeaten, and three if the field has that many in it."""
    return min(max(3, (players - 1).bit_length()), round_robin_rounds(players))


def round_robin_rounds(players: int) -> int:
    return players - 1 + players % 2


def swiss(field: Sequence[Contender]) -> list[Pair]:
    """Pairs a field that is in the order of the standings. Each aim outweighs all after it:

    no pairing is repeated, nobody has a second bye, the bye goes to the lowest placed, and equal
    scores meet.
    """
    size, wins = len(field), [one.wins for one in field]
    a_place = size * (max(wins) - min(wins)) ** 2 + 1
    a_bye = size * a_place
    a_repeat = (max(one.met[None] for one in field) + 1) * a_bye
    costs = {
        (i, j): a_repeat * one.met[other.id] + (one.wins - other.wins) ** 2
        for (i, one), (j, other) in combinations(enumerate(field), 2)
    }
    if size % 2:
        for i, one in enumerate(field):
            costs[i, size] = a_bye * one.met[None] + a_place * (size - 1 - i)
    pairs = [(field[i].id, field[j].id if j < size else None) for i, j in _cheapest(costs)]
    return _byes_last(pairs)


def round_robin(field: Sequence[Contender]) -> list[Pair]:
    """Pairs those who have yet to meet, in a field that keeps its order from round to round.

    Once players have come or gone, several may be left over. Each has a bye, or if they have had
    one sits the round out.
    """
    by_id = {one.id: one for one in field}
    for pairs in _circle(list(by_id)):
        if not any(by_id[first].met[second] for first, second in pairs):
            return _byes_last(pairs)
    unplayed = [
        (i, j) for i, j in combinations(range(len(field)), 2) if not field[i].met[field[j].id]
    ]
    to_play = Counter(index for pair in unplayed for index in pair)
    # First those who have had their bye, and then those with the most games left.
    claims = [len(field) ** 2 * one.met[None] + to_play[i] for i, one in enumerate(field)]
    matched = _cheapest({(i, j): -claims[i] - claims[j] for i, j in unplayed})
    seated = {index for pair in matched for index in pair}
    idle = [one.id for i, one in enumerate(field) if i not in seated and not one.met[None]]
    return [*((field[i].id, field[j].id) for i, j in matched), *((one, None) for one in idle)]


def has_unplayed_pair(field: Sequence[Contender]) -> bool:
    return any(not one.met[other.id] for one, other in combinations(field, 2))


def round_robin_rounds_left(field: Sequence[Contender]) -> int:
    """Counts the rounds that it will take for all to have met, if nobody comes or goes."""
    by_id, rounds = {one.id: one._replace(met=one.met.copy()) for one in field}, 0
    while has_unplayed_pair(field := list(by_id.values())):
        rounds += 1
        for first, second in round_robin(field):
            by_id[first].met[second] += 1
            if second is not None:
                by_id[second].met[first] += 1
    return rounds


def _circle(ids: list[int]) -> Iterator[list[Pair]]:
    """Gives the rounds of the usual schedule, in which one place is fixed and the rest rotate."""
    ring, fixed = (ids, None) if len(ids) % 2 else (ids[:-1], ids[-1])
    for turn in range(len(ring)):
        head, *rest = ring[turn:] + ring[:turn]
        yield [(head, fixed), *((rest[i], rest[-1 - i]) for i in range(len(rest) // 2))]


def _cheapest(costs: dict[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Picks as many of these pairs as share no index, at the least cost, and in order."""
    # Imported here, since it is large and most processes never pair anybody.
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values()) + 1
    graph.add_weighted_edges_from((i, j, ceiling - cost) for (i, j), cost in costs.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)


def _byes_last(pairs: list[Pair]) -> list[Pair]:
    return sorted(pairs, key=lambda pair: pair[1] is None)

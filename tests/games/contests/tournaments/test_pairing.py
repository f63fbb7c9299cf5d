"""The pure parts: who meets whom, and how they then stand."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.contests.tournaments import pairing
from games.contests.tournaments.pairing import Contender
from games.contests.tournaments.standings import standings
from games.models import Pairing


def field_of(size):
    return [Contender(number, 0, Counter()) for number in range(1, size + 1)]


def after(field, pairs, random):
    """The field once a round has been played, in the same order."""
    by_id = {one.id: one for one in field}
    for pair in pairs:
        winner = random.choice([one for one in pair if one])
        by_id[winner] = by_id[winner]._replace(wins=by_id[winner].wins + 1)
        for one, other in (pair, pair[::-1]):
            if one:
                by_id[one].met[other] += 1
    return list(by_id.values())


def every_round(ids):
    if len(ids) < 2:
        yield [(one, None) for one in ids]
        return
    first, *rest = ids
    if len(ids) % 2:
        yield from ([(first, None), *others] for others in every_round(rest))
    for second in rest:
        left = [one for one in rest if one != second]
        yield from ([(first, second), *others] for others in every_round(left))


def faults_of(pairs, field):
    """Repeats, then earlier byes, then the places below the bye, then the gaps between scores."""
    by_id, games = {one.id: one for one in field}, [pair for pair in pairs if pair[1]]
    idle = [by_id[first] for first, second in pairs if not second]
    return (
        sum(by_id[first].met[second] for first, second in games),
        sum(one.met[None] for one in idle),
        sum(len(field) - 1 - field.index(one) for one in idle),
        sum((by_id[first].wins - by_id[second].wins) ** 2 for first, second in games),
    )


@pytest.mark.parametrize("size", range(2, 10))
def test_no_swiss_round_could_be_bettered(size):
    random, field = Random(size), field_of(size)
    for _ in range(size + 2):
        field.sort(key=lambda one: -one.wins)
        pairs, ids = pairing.swiss(field), [one.id for one in field]
        assert sorted(one for pair in pairs for one in pair if one) == sorted(ids)
        assert faults_of(pairs, field) == min(faults_of(each, field) for each in every_round(ids))
        field = after(field, pairs, random)


@pytest.mark.parametrize("size", range(2, 11))
def test_a_round_robin_has_everyone_meet_once_in_the_fewest_rounds(size):
    field, rounds = field_of(size), pairing.round_robin_rounds(size)
    assert pairing.round_robin_rounds_left(field) == rounds
    for _ in range(rounds):
        field = after(field, pairing.round_robin(field), Random(0))
    assert {one.met[other.id] for one, other in combinations(field, 2)} == {1}
    assert {one.met[None] for one in field} == {size % 2}


@pytest.mark.parametrize("seed", range(20))
def test_a_round_robin_that_loses_and_gains_a_player_still_has_all_meet(seed):
    random = Random(seed)
    field = field_of(random.randint(4, 9))
    for _ in range(2):
        field = after(field, pairing.round_robin(field), random)
    field[random.randrange(len(field))] = Contender(99, 0, Counter())
    for _ in range(pairing.round_robin_rounds_left(field)):
        field = after(field, pairing.round_robin(field), random)
    assert {one.met[other.id] for one, other in combinations(field, 2)} == {1}
    assert max(one.met[None] for one in field) <= 1


def test_swiss_has_rounds_enough_for_one_winner():
    sizes = (2, 3, 4, 8, 9, 64, 65, 128)
    assert [pairing.swiss_rounds(size) for size in sizes] == [1, 3, 3, 3, 4, 6, 7, 7]


def test_wins_come_first_then_the_spread_and_then_a_rank_is_shared():
    def table(first, second, won, points=(0, 0)):
        columns = dict(zip(("first_points", "second_points"), points, strict=True))
        return Pairing(first_id=first, second_id=second, won=won, **columns)

    results = [
        table(1, 2, "first", (5, 40)),
        table(3, 4, "second", (0, 30)),
        table(5, None, "first"),
        table(6, 7, "neither"),
        table(1, 4, "void", (9, 9)),
        table(2, 3, "", (70, 0)),
    ]
    assert [tuple(place) for place in standings([7, 6, 5, 4, 3, 2, 1], results)] == [
        (1, 4, 1, 0, 30, 0),
        (2, 5, 1, 0, 0, 0),
        (3, 1, 1, 0, 5, 40),
        (4, 2, 0, 1, 40, 5),
        (5, 7, 0, 1, 0, 0),
        (5, 6, 0, 1, 0, 0),
        (7, 3, 0, 1, 0, 30),
    ]

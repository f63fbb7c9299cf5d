"""Percentiles are added as the fractions that they are."""

import re
from datetime import timedelta
from fractions import Fraction
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.contests import ranking
from games.contests.daily import upkeep
from games.management import audit
from games.models import Board, Standing, User
from games.people.accounts.services import delete_account
from tests.games.contests.daily.field import board, finish

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("db", "easy_par")]
DAY = timedelta(days=1)
THIRDS = ["Ann Cy Bo", "Bo Cy Ann"]
# Ann has 1/3 + 1/6, Bo 1/4 + 1/4, and Cy 1/2.
MIXED_FIELDS = ["P Q Ann", "P Q R S T Ann", "P Q R Bo", "P Q R Bo", "P Cy"]


def play_days(clock, orders):
    """A day for each order of finishing, from Monday. The last is left open."""
    clock.shift(-3 * DAY)
    for order in orders:
        clock.shift(DAY)
        for place, name in enumerate(order.split()):
            finish(name, 12 - place)
    upkeep.sweep()


def table(kind):
    rows = Standing.objects.filter(board__kind=kind)
    return {
        name: tuple(row)
        for name, *row in rows.values_list("player__user__username", "rank", "score")
    }


@pytest.mark.parametrize("kind", ["week", "all"])
@pytest.mark.parametrize(("orders", "tied"), [(THIRDS, (1, 1333)), (MIXED_FIELDS, (4, 500))])
def test_true_ties_tie(clock, kind, orders, tied):
    play_days(clock, orders)
    assert [table(kind)[name] for name in ("Ann", "Bo", "Cy")] == [tied] * 3
    assert list(audit._board_faults()) == []


def test_par_is_added_up_unrounded_too(you, clock):
    play_days(clock, ["A B C D E"] * 2)
    assert ["", "Par Master", "133.3", ""] in board(you, board="week")


@pytest.mark.parametrize("best", [None, 3])
def test_totals_rank_as_fractions_do(best):
    random, parts, shares = Random(3), [], {player: [] for player in range(1, 401)}
    for number, size in enumerate([3, 6, 7, 12, 14, 21, 99_991, 100_003], start=1):
        parts.append(Board.objects.create(kind="day", date=f"2026-01-0{number}"))
        for player in random.sample(sorted(shares), 200):
            rank = random.randint(1, min(size, 21))
            shares[player].append(Fraction(size - rank + 1, size))
            credit = ranking.Placing(rank, size).credit
            parts[-1].standings.create(
                player_id=player,
                position=player,
                rank=1,
                score=0,
                permille=0,
                credit=credit,
                days=1,
            )
    total = Board.objects.create(kind="all", date="2026-01-01")
    ranking.add_up(total, Board.objects.filter(kind="day"), best)
    sums = {player: sum(sorted(each)[::-1][:best]) for player, each in shares.items() if each}
    assert set(total.standings.values_list("player", "rank", "score")) == {
        (player, 1 + sum(other > own for other in sums.values()), int(1000 * own))
        for player, own in sums.items()
    }


def test_the_audit_notices_a_broken_tie(clock):
    play_days(clock, THIRDS)
    Standing.objects.filter(board__kind="all", position=3).update(rank=3)
    assert list(audit._board_faults()) == [
        "Board all 0001-01-01: its ranks do not follow from its scores"
    ]


def test_the_migration_keeps_each_days_ranks_and_makes_the_totals_exact(db, clock):
    def rows(*kinds):
        standings = Standing.objects.filter(board__kind__in=kinds).order_by("board", "position")
        boards = Board.objects.filter(kind__in=kinds).order_by("pk")
        return list(standings.values()), list(boards.values("size", "par", "par_credit"))

    play_days(clock, [*MIXED_FIELDS, "Gone P Q", *THIRDS])
    delete_account(User.objects.get(username="Gone"))
    upkeep.sweep()
    days, total = rows("day"), rows("all")
    Board.objects.update(par_credit=0)
    Standing.objects.update(credit=0)
    Standing.objects.exclude(board__kind="day").update(score=1, rank=1)
    import_module("games.migrations.0006_exact_standings").make_exact(apps, None)
    assert (rows("day"), rows("all")) == (days, total)
    assert list(audit._board_faults()) == []
    finish("Ann again", 50)
    upkeep.sweep()
    assert list(audit._board_faults()) == []


def test_closing_a_day_adds_only_that_day_and_comes_to_the_same(time_machine):
    def totals():
        boards = Standing.objects.filter(board__kind__in=["all", "closed"])
        return list(
            boards.order_by("pk").values_list("board__par_credit", "player", "credit", "days")
        )

    for scores in ([3, 2, 1], [1, 5], [2, 2, 9]):
        for name, score in zip(["Ann", "Bo", "Cy"], scores, strict=False):
            finish(name, score)
        time_machine.shift(2 * DAY)
        with CaptureQueriesContext(connection) as queries:
            upkeep.close_due_days()
    first = Board.objects.filter(kind="day").earliest("date")
    sums = re.findall(r"days FROM games_standing WHERE board_id IN \((.+?)\)", str(list(queries)))
    assert sums
    assert str(first.pk) not in ", ".join(sums).split(", ")
    added = totals()
    Board.objects.update(stamp="")
    upkeep.refresh_boards()
    assert (totals(), len(added)) == (added, 6)

"""A closed day after one of its players has deleted their account."""

from datetime import timedelta

import pytest

from games.contests.daily import upkeep
from games.management import audit
from games.models import User
from games.people.accounts.services import delete_account
from tests.games.contests.daily.field import board, finish

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("db", "easy_par")]


@pytest.fixture
def closed(clock):
    for name, score in {"Ann": 30, "Bo": 4, "Cy": -8}.items():
        finish(name, score)
    clock.shift(timedelta(days=7))
    upkeep.sweep()


@pytest.mark.parametrize(
    ("gone", "kind", "order"),
    [
        ("Ann", "day", ["A former player", "Par", "Bo", "Cy"]),
        ("Bo", "day", ["Ann", "Par", "A former player", "Cy"]),
        ("Cy", "week", ["Ann", "Par", "Bo", "A former player"]),
    ],
)
def test_the_leaderboard_keeps_their_line(you, closed, gone, kind, order):
    delete_account(User.objects.get(username=gone))
    names = [row[1] for row in board(you, board=kind, day="2026-03-04")]
    assert [
        name.removesuffix(" Master").removesuffix(" account deleted") for name in names
    ] == order
    upkeep.sweep()
    assert list(audit._board_faults()) == []


def test_a_result_accounts_for_them_and_averages_the_scores_that_it_shows(you, closed):
    delete_account(User.objects.get(username="Ann"))
    you.client.force_login(User.objects.get(username="Bo"))
    page = you.get("/daily/2026-03-04/")
    assert "2nd of 3" in page.words(".tiles")
    assert page.words(".ladder") == "A former player account deleted Master par +10 You +4 Cy −8"
    assert page.rows(".result tfoot") == [["Total", "+4", "+10", "−2.0"]]
    delete_account(User.objects.get(username="Cy"))
    assert you.get("/daily/2026-03-04/").rows(".result tfoot") == [["Total", "+4", "+10"]]

"""Games of a few hands, and keeping several games going."""

from unittest.mock import patch

import pytest

from engine.seats import Seat
from games.management.audit import all_faults
from games.models import Game
from tests.engine.positions import WORKED
from tests.games.friends.pair import Friend, meet, member, under_way


def worked_for(dealer):
    """The worked deal, which whoever does not deal it wins by 23."""
    return WORKED if dealer is WORKED.dealer else WORKED.swapped()


def win_hand(winner, loser):
    winner.reload()
    winner.play("take, knock QD")
    for each in (winner, loser):
        each.reload()
        while each.page.phase in ("layoff", "hand-over"):
            each.carry_on()


@pytest.fixture(autouse=True)
def _every_deal_is_the_worked_one():
    with patch("games.friends.kinds.fresh_deal", worked_for):
        yield


def test_three_hands_alternate_from_nothing_and_the_most_points_win():
    ann, bob = meet(hands=3)
    assert "Hand 1 of 3" in ann.page.words("#table")
    for pair in ((ann, bob), (bob, ann), (ann, bob)):
        win_hand(*pair)
    hands = ann.game.hands.order_by("number")
    assert [(hand.dealer, hand.scores) for hand in hands] == [(1, (0, 0)), (0, (0, 0)), (1, (0, 0))]
    assert (ann.game.winner, ann.game.score.points) == (Seat.FIRST, (46, 23))
    assert (ann.page.phase, bob.page.phase) == ("game-over", "game-over")
    assert "bonus" not in ann.page.words("#table").lower()
    assert list(all_faults()) == []
    ann.rematch()
    bob.sit(bob.rematch())
    assert bob.game.length == 3


def test_a_tie_adds_a_hand():
    ann, bob = meet(hands=3)
    Game.objects.update(length=2)
    win_hand(ann, bob)
    win_hand(bob, ann)
    assert "Deciding hand" in ann.reload().words("#table")
    win_hand(ann, bob)
    assert (ann.game.hand_number, ann.game.winner) == (3, Seat.FIRST)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"hands": 2}, "1, 3 or 5 hands"),
        ({"hands": 3, "rated": "on"}, "rated game is played to 100"),
    ],
)
def test_other_lengths_and_a_rated_one_are_refused(fields, reason):
    assert reason in member("Ann").post("/friends/", **fields).words("main")


def test_games_are_told_apart_and_one_tap_leads_to_the_next():
    ann = Friend()
    first = under_way(ann)[0].game
    under_way(ann)
    ann.play("stock, discard QD")
    rows = [row.words(".who") for row in ann.get("/friends/").select(".tables li")]
    assert ["Q♦ discarded" in row for row in rows] == [False, True]
    assert all("0–0" in row for row in rows)
    ann.sit(ann.get(ann.page.select_one("#table a[href='/friends/next/']")["href"]))
    assert ann.game == first
    assert not ann.play("stock, discard QD").select("#table a[href='/friends/next/']")

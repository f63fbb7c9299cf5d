"""What `expert@2` and `master@3` refuse to do, and Hint and Review with them."""

import pytest

from engine.coach.hint import ADVISER, hint
from engine.coach.review import REVIEWER, Grade, judge
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.loretta.guards import offers_nothing
from engine.moves import PASS, TAKE, Kind
from engine.puzzles import shipped
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import decisions
from tests.engine.positions import deal, play

USELESS = [("3S 5D 5H 7H 8C 8S 9C 9S AC AH", "QH"), ("8C 9C 6D AH 2H 8H 9H AS 4S 6S", "KD")]


def offered(cards, upcard, dealer=Seat.SECOND):
    hand = HandState.start(deal(cards, upcard=upcard, dealer=dealer), Rules())
    return play(hand, "pass" if dealer is Seat.FIRST else "").view(Seat.FIRST)


def useless_upcards():
    return [offered(*position, dealer) for position in USELESS for dealer in Seat]


def test_hint_and_review_follow_the_latest_versions():
    assert (Opponent.latest(Level.EXPERT), Opponent.latest(Level.MASTER)) == (ADVISER, REVIEWER)


@pytest.mark.parametrize(("old", "new"), [("expert@1", "expert@2"), ("master@2", "master@3")])
def test_a_useless_upcard_is_passed_where_the_old_version_still_takes_it(old, new):
    assert TAKE in map(Opponent.parse(old).choose, useless_upcards())
    assert set(map(Opponent.parse(new).choose, useless_upcards())) == {PASS}


def test_hint_passes_it_and_review_agrees():
    for view in useless_upcards():
        assert hint(view).move == PASS
        assert judge(view, PASS).grade is Grade.BEST
        assert judge(view, TAKE).loss > 0


@pytest.mark.parametrize(
    ("upcard", "is_useless"),
    [("QH", True), ("5C", False), ("2D", False), ("TC", False), ("JC", False), ("TD", True)],
    ids=["queen", "melds", "lowers the count", "ends a run", "needs one card", "needs two"],
)
def test_a_card_is_of_use_if_it_melds_lowers_the_count_or_nearly_melds(upcard, is_useless):
    assert offers_nothing(offered(USELESS[0][0], upcard)) is is_useless


def test_no_puzzle_asks_for_a_move_that_the_guards_refuse():
    for puzzle in shipped().values():
        assert not (TAKE in puzzle.answers and offers_nothing(puzzle.view))
        kind, card = puzzle.answers[0]
        if kind is Kind.KNOCK:
            counts = puzzle.view.discard_counts()
            assert counts[card] == min(counts.values())


def test_expert_knocks_with_her_lowest_count_where_the_old_version_did_not():
    def excess(view, move):
        counts = view.discard_counts()
        return counts[move.card] - min(counts.values()) if move.kind is Kind.KNOCK else 0

    views = [puzzle.view for puzzle in shipped().values() if len(puzzle.view.cards) > 10]
    old, new = (
        {excess(view, Opponent(Level.EXPERT, version).choose(view)) for view in views}
        for version in (1, 2)
    )
    assert (max(old) > 2, new) == (True, {0})


def test_master_differs_from_her_last_version_only_over_a_useless_card():
    for view, move in decisions("master@2", range(12)):
        assert REVIEWER.choose(view) == move or (move == TAKE and offers_nothing(view))

"""The exceptions to the waiting rule, and what Hint, Review and the puzzles say of them."""

from collections import Counter

import pytest

from benchmarks.waiting import signs_in_puzzles
from engine.arranging import arrange
from engine.cards import Card
from engine.coach.hint import hint
from engine.coach.reasons.contrast import Sight
from engine.coach.review import judge
from engine.coach.review.decisions import reason_for
from engine.coach.waiting import KnockSign, knock_sign
from engine.moves import Kind, discard
from engine.puzzles import Theme, shipped
from engine.puzzles.tempted import TEMPTED
from engine.seats import Seat
from tests.engine.coach.checker.samples import hinted
from tests.engine.coach.checker.scene import Scene
from tests.engine.coach.checker.verdict import verdict_on
from tests.engine.positions import holding


def against_the_rule():
    """The puzzles whose answer is to knock, each with the discard that the rule waits with."""
    for puzzle in shipped().values():
        if puzzle.theme is Theme.KNOCK and puzzle.answers[0].kind is Kind.KNOCK:
            yield puzzle, TEMPTED["standard"](puzzle.view)


def test_the_signs_explain_most_knocks_and_almost_never_fire_where_waiting_is_right():
    knocks, waits = (Counter(signs_in_puzzles(kind)) for kind in (Kind.KNOCK, Kind.DISCARD))
    assert knocks == {KnockSign.FEEDS: 29, KnockSign.EARLY: 40, KnockSign.WIDE_OPEN: 5, None: 20}
    assert waits == {KnockSign.FEEDS: 1, None: 93}


@pytest.mark.parametrize(
    ("cards", "upcard", "sign"),
    [
        ("2C 3C 4C 8S 8D 8H JD QD KD 6S 9H", "AC", KnockSign.EARLY),
        ("2C 3C 4C 8S 8D 8H JD QD KD 6S 9H", "KS", None),  # Four outs.
        ("AC 2C 3C 8S 8D 8H JD QD KD 6S 9H", "4C", None),  # Two, so the rule knocks.
        ("2C 3C 4C 8S 8D 8H JD QD KD 6S KH", "AC", None),  # The king is fairly safe.
    ],
)
def test_a_sign_needs_exactly_three_outs_and_an_unsafe_discard(cards, upcard, sign):
    assert knock_sign(holding(cards, upcard).view(Seat.FIRST), Card.parse(cards[-2:])) is sign


@pytest.mark.slow
def test_every_puzzle_that_knocks_against_the_rule_says_so_and_truly():
    for puzzle, wait in against_the_rule():
        view, knock = puzzle.view, puzzle.answers[0]
        reason = reason_for(view, wait, knock)
        assert reason.startswith("The rule says wait, but here ")
        assert ("none of its exceptions" in reason) == (knock_sign(view, wait.card) is None)
        assert verdict_on(reason, Scene(view, knock, wait, arrange(view))).flaws == set(), reason


@pytest.mark.slow
def test_hint_keeps_to_the_rule_but_owns_up_to_each_exception():
    signs = set()
    for puzzle, _ in against_the_rule():
        sample = hinted(puzzle.view, Sight(arrange(puzzle.view)))
        kind, card = sample.scene.advised
        sign = kind is Kind.DISCARD and knock_sign(puzzle.view, card)
        assert sample.reason.endswith("a knock may pay better.") == bool(sign)
        assert sample.verdict().flaws == set(), sample.reason
        signs.add(sign)
    assert signs >= set(KnockSign)


def test_review_and_hint_tell_the_same_story_of_puzzle_829():
    view = shipped()[829].view
    wait = discard(Card.parse("QS"))
    assert hint(view).reason == (
        "The rule says wait for the 5♦, 9♥ or 10♦. "
        "But with only 3 outs this early, a knock may pay better."
    )
    decision = judge(view, wait)
    assert (decision.backed_by, decision.grade.is_error) == ("Hint", False)
    assert reason_for(view, wait, decision.best.move) == (
        "The rule says wait, but here there are only 3 outs, and after only 5 turns, she is likely "
        "to be caught with a high count. She could meld the Q♠ in 3 ways."
    )

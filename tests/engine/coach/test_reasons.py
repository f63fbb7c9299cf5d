"""Reasons for a given pair of moves, whichever of them Hint or Review would choose."""

from itertools import islice, permutations
from random import Random

import pytest

from engine.arranging import arrange
from engine.cards import Card
from engine.coach.reasons import Contrast, explain, facts_for
from engine.coach.reasons.contrast import Sight
from engine.coach.review.decisions import ROOM, reason_for
from engine.hand import HandState
from engine.loretta import Level
from engine.loretta.conduct import PILE_PATIENCE
from engine.moves import TAKE, Kind, Move
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.coach.checker.claims import ASIDES, FACTS, OPENINGS
from tests.engine.coach.checker.samples import hands, your_turns
from tests.engine.coach.checker.scene import Scene
from tests.engine.coach.checker.verdict import Flaw, verdict_on
from tests.engine.positions import deal, holding, play

WAITING = "2C 3C 4C 8S 8D 8H JD QD KD 6S 9H"
LOOSE = "2C 3C 4C JD QD KD 7H 8H 2S 5S KS"


def checked(hand, advised, other, from_memory=False):
    view, moves = hand.view(Seat.FIRST), (Move.parse(advised), other and Move.parse(other))
    reason = explain(Contrast(view, *moves, sight=Sight(arrange(view), from_memory)), ROOM)
    verdict = verdict_on(reason, Scene(view, *moves, arrange(view)), from_memory=from_memory)
    assert verdict.flaws == set(), reason
    return reason


def she_took_the_7c(you):
    cards = deal(you, "KS KD", upcard="7C", stock="5S TD", dealer=Seat.FIRST)
    return play(HandState.start(cards, Rules()), "take, discard KS, stock")


def with_stock(size, cards="2C 3C 4C 8D 8H 8S JH QH KH AD 9C"):
    """Your turn to draw, after both have thrown back every card drawn. `size` is odd."""
    hand = play(holding(cards), f"discard {cards.split()[-1]}")
    while hand.table.stock_size > size:
        hand = play(hand, f"stock, discard {hand.stock[0]}")
    return hand


def rare_pairs():
    """What seeded play may not reach."""
    last_turn, circling = with_stock(3), HandState.start(deal(), Rules())
    for _ in range(PILE_PATIENCE):
        circling = circling.play(TAKE)
        circling = circling.play(circling.view(circling.table.turn).legal_moves()[0])
    yield last_turn, "take", "stock"
    yield play(last_turn, "stock"), f"knock {last_turn.stock[0]}", "discard AD"
    yield play(last_turn, "stock"), "discard 2C", "discard AD"
    yield play(last_turn, "take"), "knock AD", "discard AD"
    yield (
        HandState.start(deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", upcard="TH"), Rules()),
        "take",
        "pass",
    )
    low = deal("2C 3C 4C 8D 8H 8S AH AS 2D 5S", upcard="KH", dealer=Seat.FIRST)
    yield play(HandState.start(low, Rules()), "pass"), "pass", "take"
    yield holding("5S 6S 7S 5C 5H 8C 8D 8H AC 3D 4D"), "discard 7S", "discard AC"
    cards = deal("7D 7H 2C 3C 4C JH QH KH 9S AD", "KS KD", "7C", "5S TD", dealer=Seat.FIRST)
    fed = play(
        HandState.start(cards, Rules()), "take, discard KS, stock, discard 7D, take, discard KD"
    )
    yield play(fed, "stock"), "discard TD", "discard 7H"
    yield holding("AC 2C 3C 8D 8H 8S JH QH KH AD 9C", "4C"), "discard 9C", "knock 9C"
    yield holding(WAITING, upcard="AC"), "knock 9H", "discard 9H"
    yield holding(WAITING, upcard="AC"), "discard 9H", "knock 9H"
    yield circling, "stock", "take"
    yield play(HandState.start(deal(), Rules()), "pass, pass"), "stock", None
    yield holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", big_gin=True), "big-gin", "knock 3H"


def seeded_pairs():
    """Both orders of the draws, and of a few of the other moves, knocks among them."""
    random = Random(0)
    for hand in islice(hands("pairs", (Level.EXPERT,)), 24):
        for position in your_turns(hand):
            view = position.view(Seat.FIRST)
            moves, counts = view.legal_moves(), view.discard_counts()
            knocks = [move for move in moves if move.kind is Kind.KNOCK]
            if len(view.cards) > 10:
                low = sorted(set(moves) - set(knocks), key=lambda m: (counts.get(m.card, 0), m))
                moves = [low[0], random.choice(low[1:]), *knocks[:2]]
            for advised, other in permutations(moves, 2):
                yield position, str(advised), str(other)


@pytest.mark.slow
def test_whatever_the_two_moves_every_claim_is_true_and_favours_the_advice():
    used = set()
    for hand, *texts in (*seeded_pairs(), *rare_pairs()):
        view, (advised, other) = (
            hand.view(Seat.FIRST),
            (text and Move.parse(text) for text in texts),
        )
        scene, reason = Scene(view, advised, other, arrange(view)), reason_for(view, other, advised)
        flaws, claims = verdict_on(reason, scene)
        assert flaws <= {Flaw.NO_REASON}, (reason, view.cards, texts)
        # The facts that there was no room for. One alone need not own up to an exception.
        for fact in facts_for(Contrast(view, advised, other)):
            if fact[1:] not in reason:
                flaws, more = verdict_on(f"{fact}.", scene)
                assert flaws <= {Flaw.SILENT}, (fact, view.cards, texts)
                claims |= more
        used |= claims
    only_in_hints = {"the <cards> is about as good", "the <b> makes a meld with your <cards>"}
    only_in_hints |= {"the rule says wait for <some>", *(c for c in ASIDES if c.startswith("but"))}
    assert {*FACTS, *OPENINGS, *ASIDES} - used == only_in_hints


@pytest.mark.parametrize(
    ("reason", "advised", "other", "flaw"),
    [
        ("Throwing the K♠ leaves a count of 21, against 27 for the 5♠.", "KS", "5S", Flaw.FALSE),
        ("No draw would meld the 8♥, while the 6♥ would meld the 7♥.", "8H", "7H", Flaw.FALSE),
        ("Throwing the K♠ leaves a count of 22, against 27 for the 2♠.", "KS", "5S", Flaw.FALSE),
        (
            "Throwing the 5♠ leaves a count of 27, against 22 for the K♠.",
            "5S",
            "KS",
            Flaw.BACKWARDS,
        ),
        ("Throwing the J♦ leaves a count of 52, against 52 for the K♦.", "JD", "KD", Flaw.EQUAL),
        ("Throwing the 2♣ leaves a count of 39, against 52 for the K♦.", "2C", "KD", Flaw.SILENT),
    ],
)
def test_the_checker_catches_each_kind_of_flaw(reason, advised, other, flaw):
    view = holding(LOOSE).view(Seat.FIRST)
    moves = (Move.parse(f"discard {card}") for card in (advised, other))
    assert flaw in verdict_on(reason, Scene(view, *moves, arrange(view))).flaws


def test_a_card_on_a_gold_bar_is_never_called_loose():
    # Three queens, or the run in spades, leave the same count. The table keeps the queens.
    start = HandState.start(deal("QD QS QH JS 2C 3C 4C 7D 7H AS", stock="KS"), Rules())
    hand = play(start, "pass, pass, stock")
    assert Card.parse("QS") not in arrange(hand.view(Seat.FIRST)).loose
    assert "Q♠ is in a meld with your Q♦ and Q♥" in checked(hand, "discard KS", "discard QS")


def test_a_gap_in_a_run_is_an_out_even_when_a_set_is_dead():
    hand = holding("8C TC 8D 2H 3H 4H 5S 5D 5C AS KH", upcard="8S")
    assert "while the 8♥ or 9♣ would meld the 8♣" in checked(hand, "discard KH", "discard 8C")


def test_a_card_that_will_be_shown_loose_is_not_said_to_make_a_meld():
    hand = HandState.start(deal("2C 2D 2H 3H 5S 7D 9C JD KS KH", upcard="AH"), Rules())
    assert checked(hand, "take", "pass").startswith("The guide takes only cards that meld, but")


def test_waiting_and_knocking_each_get_their_own_case():
    hand = holding(WAITING, upcard="KS")
    assert checked(hand, "discard 9H", "knock 9H") == (
        "You could knock with 6, but the A♣, 5♣, 8♣ or 10♦ would give gin, and a stock of 30 "
        "leaves time to wait."
    )
    assert checked(hand, "knock 9H", "discard 9H") == (
        "The rule says wait, but here it is a matter of judgement: none of its exceptions applies. "
        "This early, she is likely to be caught with a high count."
    )


def test_a_card_near_her_pickup_is_owned_up_to():
    hand = she_took_the_7c("9C 2H 3H 4H JD QD KH AS AD 2S")
    assert checked(hand, "discard 9C", "discard 2S").startswith(
        "The guide says to beware the 7♣ she took, but"
    )


def test_a_card_that_only_looks_near_her_pickup_is_cleared():
    hand = she_took_the_7c("9C 8C 8D 8H JD QD KH AS AD 2S")
    reason = checked(hand, "discard 9C", "discard 2S")
    assert reason.endswith("The 9♣ can no longer meld with the 7♣ she took.")


def test_from_memory_a_pickup_is_cited_but_not_named():
    hand, moves = she_took_the_7c("9C 2H 3H 4H JD QD KH AS AD 2S"), ("discard KH", "discard 9C")
    assert "she picked up the 7♣" in checked(hand, *moves)
    assert "she picked up a card near it" in checked(hand, *moves, from_memory=True)


def test_the_facts_can_be_had_one_by_one():
    view = holding(WAITING, upcard="KS").view(Seat.FIRST)

    def facts(advised, other):
        return list(facts_for(Contrast(view, Move.parse(advised), Move.parse(other))))

    assert any("9♥ costs 3 more" in fact for fact in facts("discard 9H", "discard 6S"))
    assert any("high count" in fact for fact in facts("knock 9H", "discard 9H"))
    assert "time to wait" in facts("discard 9H", "knock 9H")[0]
    assert "is 6 instead of 9" in facts("knock 9H", "knock 6S")[0]

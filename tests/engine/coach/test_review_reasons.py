"""Every sentence of every reason is checked against the position, the slow and obvious way."""

import re
from functools import cache
from itertools import combinations

import pytest

from engine.cards import ALL_CARDS, Cards
from engine.coach.review import Fault, judge
from engine.coach.review.reasons import NO_ONE_FACT, reason_for
from engine.hand import Hand
from engine.loretta import Level
from engine.loretta.evaluator import beliefs
from engine.melds import best_arrangements, deadwood
from engine.moves import Kind, Move
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.coach import test_hint as hints
from tests.engine.coach.test_hint import CARD, is_meld, meaning
from tests.engine.loretta.played import decisions, live_gin_outs
from tests.engine.positions import deal, holding, play


class Facts:
    def __init__(self, view, move, best):
        self.view, self.table, self.cards, self.live = view, view.table, view.cards, view.unseen
        self.card, self.best, self.known = move.card, best.card, view.opponent_known
        self.kinds = move.kind, best.kind
        self.her_turns = sum(
            event.kind is Kind.DISCARD for event in view.table.history if event.seat != view.seat
        )

    def count(self, gone):
        return deadwood(self.cards.minus(gone))

    def gin_outs(self, gone):
        return Cards.of(live_gin_outs(self.cards.minus(gone), self.view))

    def lowering(self, gone):
        kept = self.cards.minus(gone)
        return sum(
            any(deadwood(kept.plus(drawn).minus(out)) < deadwood(kept) for out in kept)
            for drawn in self.live
        )

    def melders(self, card, gone):
        loose = best_arrangements(self.cards.minus(gone))[0].loose
        return Cards.of(c for c in ALL_CARDS if any(is_meld(card, c, other) for other in loose))

    def her_ways(self, card):
        return sum(is_meld(card, *pair) for pair in combinations(self.live | self.known, 2))


# `<card>` must be the card played and `<best>` the better one; `<cards>` and `<n>` are passed on.
CLAIMS = {
    "all eleven of your cards are in melds, and big gin’s bonus is 11 above gin’s": lambda f: (
        deadwood(f.cards) == 0 and f.table.rules.big_gin
    ),
    "you have gin: without the <best>, all ten of your cards are in melds": lambda f: (
        f.count(f.best) == 0
    ),
    "you can knock with a count of <n>, and with the stock spent a discard ends the hand with no "
    "score": lambda f, count: count == f.count(f.best) and f.table.stock_size == 2,
    "you can knock with a count of <n>, and if you play on, (?:only )?<n> live cards? would give "
    "you gin": lambda f, count, outs: (
        count == f.count(f.best) <= f.table.knock_limit and outs == len(f.gin_outs(f.card))
    ),
    "she has had <n> turns?, and waiting gives her more time to shed points": lambda f, turns: (
        turns == f.her_turns and f.kinds[0] is Kind.DISCARD
    ),
    "waiting gives her another turn to lower her count, or to go out first": lambda f: (
        f.kinds[0] is Kind.DISCARD and f.table.stock_size > 2
    ),
    "if you discard the <best> and play on, the <cards> would give you gin, and the stock still "
    "has <n> cards": lambda f, outs, size: (
        outs == f.gin_outs(f.best) and size == f.table.stock_size > 2
    ),
    "if you discard the <best> and play on, <n> live cards? would lower your count": lambda f, n: (
        n == f.lowering(f.best) and f.table.stock_size > 2
    ),
    "the stock is all but spent, so the hand can die if you discard the <best>": lambda f: (
        f.table.stock_size <= 3
    ),
    "a knock with <n> is undercut if she can get down to <n> or less, and she has had <n> turns? "
    "to get there": lambda f, count, hers, turns: (
        count == hers == f.count(f.card) > 0 and turns == f.her_turns
    ),
    "with the <best> face down, you knock with <n> instead of <n>": lambda f, lower, count: (
        f.count(f.best) == lower < count == f.count(f.card)
    ),
    "the <card> is in a meld with your <cards>": lambda f, rest: (
        is_meld(f.card, *rest) and not rest - f.cards
    ),
    "she picked up the <cards>, so the <card> makes a meld for her": lambda f, pair: (
        is_meld(f.card, *pair) and not pair - f.known
    ),
    "she picked up the <cards>, so the <card> makes a meld for her if she holds the <cards>, and "
    "Master puts that at <n>%": lambda f, shown, hidden, chance: (
        is_meld(f.card, *shown, *hidden)
        and not shown - f.known
        and abs(100 * beliefs(f.view)[next(iter(hidden))] - chance) <= 1
    ),
    "without the <best>, the <cards> would give you gin; without the <card>, <n> live cards? "
    "would": lambda f, outs, fewer: (
        outs == f.gin_outs(f.best) and len(outs) > fewer == len(f.gin_outs(f.card))
    ),
    "throwing the <best> leaves your count at <n> instead of <n>": lambda f, lower, count: (
        f.count(f.best) == lower < count == f.count(f.card)
    ),
    "the <card> is worth keeping: the <cards> (?:is|are) still live, and would meld it": (
        lambda f, outs: outs == f.melders(f.card, gone=f.best) & f.live
    ),
    "the <best> has poor prospects: the <cards> would meld it, but (?:is|are) dead": (
        lambda f, dead: not dead - f.melders(f.best, gone=f.card) and not dead & (f.live | f.cards)
    ),
    "the <best> is safer: no two cards that she could hold make a meld with it": lambda f: (
        f.her_ways(f.best) == 0 < f.her_ways(f.card)
    ),
    "the <best> is safer: she has <n> possible ways? to meld it, against <n> for the <card>": (
        lambda f, fewer, ways: f.her_ways(f.best) == fewer < ways == f.her_ways(f.card)
    ),
    "no single draw would meld the <best> with another loose card": lambda f: (
        not f.melders(f.best, gone=f.card) & f.live
    ),
}


def pattern(claim, facts):
    for name, card in (("<card>", facts.card), ("<best>", facts.best)):
        claim = claim.replace(name, card.label if card else "none")
    claim = claim.replace("<cards>", rf"({CARD}(?:(?:, | or | and ){CARD})*)")
    return claim.replace("<n>", r"(\d+|no)")


def check(reason, facts):
    """Returns the claims made. Every sentence must be exactly one true claim."""
    used = set()
    for sentence in reason.removesuffix(".").split(". "):
        sentence = sentence[0].lower() + sentence[1:]
        found = [(c, match) for c in CLAIMS if (match := re.fullmatch(pattern(c, facts), sentence))]
        assert len(found) == 1, reason
        ((claim, match),) = found
        assert CLAIMS[claim](facts, *map(meaning, match.groups())), f"{reason} {facts.view}"
        used.add(claim)
    return used


def rare_comparisons():
    """A position, a move and a better one, for each fact that seeded play may not call for."""
    last_turn = play(holding("2C 3C 4C 8D 8H 8S JH QH KH AD 9C"), "discard 9C")
    while last_turn.table.stock_size > 3:
        last_turn = play(last_turn, f"stock, discard {last_turn.stock[0]}")
    last_turn = play(last_turn, "stock")
    drawn = last_turn.view(Seat.YOU).stock_draws[-1]
    yield last_turn, f"discard {drawn}", f"knock {drawn}"
    yield last_turn, f"knock {drawn}", f"discard {drawn}"
    yield holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", big_gin=True), "knock 3H", "big-gin"
    yield holding("8D 8H 8S JH QH KH AD AS 3C 4D TC"), "knock TC", "discard TC"
    yield holding("8D 8H 8S JH QH KH 2C 3C 4C AD 9C"), "discard 9C", "knock 9C"
    cards = deal(
        "7D 7H 2C 3C 4C JH QH KH 9S AD", "KS KD", upcard="7C", stock="5S TD", dealer=Seat.YOU
    )
    fed = play(Hand.start(cards, Rules()), "take, discard KS, stock, discard 7D, take, discard KD")
    yield play(fed, "stock"), "discard 7H", "discard TD"


@cache
def errors():
    """Every legal move that is an error, in positions from real play."""
    views = [view for view, _ in decisions(Level.STANDARD, range(18))]
    judged = ((view, judge(view, move)) for view in views for move in view.legal_moves())
    return [(view, decision) for view, decision in judged if decision.grade.is_error]


def test_every_reason_is_true_of_its_position():
    used = set()
    for view, decision in errors():
        if decision.fault is Fault.DRAW:
            hints.check(decision.reason, hints.Facts(view, decision.best.move))
        elif decision.reason != NO_ONE_FACT:
            used |= check(decision.reason, Facts(view, decision.move, decision.best.move))
    for hand, *moves in rare_comparisons():
        compared = hand.view(Seat.YOU), *map(Move.parse, moves)
        used |= check(reason_for(*compared), Facts(*compared))
    assert set(CLAIMS) - used == set()


def test_nearly_every_error_has_a_fact_to_cite():
    assert sum(decision.reason == NO_ONE_FACT for _, decision in errors()) < len(errors()) / 50


def test_each_kind_of_error_is_what_its_name_says():
    kinds = {fault: set() for fault in Fault}
    for _, decision in errors():
        kinds[decision.fault].add((decision.move.kind, decision.best.move.kind))
        assert decision.fault is not Fault.FEEDING or "he picked up" in decision.reason
    assert {Kind.TAKE in pair for pair in kinds[Fault.DRAW]} == {True}
    assert kinds[Fault.FEEDING] == {(Kind.DISCARD, Kind.DISCARD)}
    assert kinds[Fault.EARLY_KNOCK] == {(Kind.KNOCK, Kind.DISCARD)}
    assert kinds[Fault.LATE_KNOCK] - {(Kind.DISCARD, Kind.BIG_GIN)} == {(Kind.DISCARD, Kind.KNOCK)}


def test_a_false_reason_would_be_caught():
    view = holding("2C 3C 4C JD QD KD 7H 8H 8S 5S KS").view(Seat.YOU)
    facts = Facts(view, Move.parse("discard 5S"), Move.parse("discard KS"))
    assert check("Throwing the K♠ leaves your count at 28 instead of 33.", facts)
    with pytest.raises(AssertionError):
        check("Throwing the K♠ leaves your count at 27 instead of 33.", facts)

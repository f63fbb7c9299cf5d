"""Every reason is taken apart into its claims, and each claim checked against the position."""

import re
from functools import cache
from itertools import combinations
from random import Random

import pytest

from engine.cards import ALL_CARDS, RANK_NAMES, Card, Cards
from engine.coach.hint import Voice, hint
from engine.hand import Hand
from engine.loretta import Level, choose
from engine.loretta.conduct import PILE_PATIENCE
from engine.melds import best_arrangements, deadwood
from engine.moves import TAKE, Kind, discard
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import decisions, last_draw, live_gin_outs, played
from tests.engine.positions import deal, holding, random_positions, reshuffled

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"


class Facts:
    def __init__(self, view, move):
        self.view, self.table, self.cards, self.live = view, view.table, view.cards, view.unseen
        self.card = move.card or (view.table.pile or (None,))[-1]
        self.kept = view.cards.minus(move.card) if move.card else view.cards
        self.count, self.loose = deadwood(self.kept), best_arrangements(view.cards)[0].loose
        self.hers = [event for event in view.table.history if event.seat is not view.seat]

    def gin_outs(self):
        return Cards.of(live_gin_outs(self.kept, self.view))

    def count_taking(self):
        return min(deadwood(self.cards.plus(self.card).minus(card)) for card in self.cards)

    def draws_melding(self, card, others):
        return Cards.of(out for out in self.live if any(is_meld(card, out, o) for o in others))


def is_meld(*cards):
    return len(set(cards)) == len(cards) and deadwood(Cards.of(cards)) == 0


def melds_with(card, cards):
    return any(is_meld(card, *pair) for pair in combinations(cards, 2))


def is_near(card, other):
    return card.rank == other.rank or (card.suit == other.suit and abs(card - other) == 1)


# `<card>` is the card played or offered, `<cards>` any list of cards, and `<n>` a number.
CLAIMS = {
    "the <card> gives you gin": lambda f: f.count_taking() == 0,
    "the <card> makes a meld with your <cards>": lambda f, cards: (
        is_meld(f.card, *cards) and not cards - f.cards
    ),
    "the <card> can bring your count to <n>, low enough to knock": lambda f, count: (
        f.count_taking() == count <= f.table.knock_limit
    ),
    "the <card> can bring your count down from <n> to <n>": lambda f, before, after: (
        f.count == before > after == f.count_taking()
    ),
    "with the <card> in hand, the <cards> would make a meld": lambda f, outs: (
        not outs - f.draws_melding(f.card, f.cards)
    ),
    "taking the <card> spares the stock, which has <n> cards left": lambda f, size: (
        size == f.table.stock_size
    ),
    "the <card> was passed twice, so the draw must come from the stock": lambda f: (
        TAKE not in f.view.legal_moves()
    ),
    "the last <n> draws came from the pile, and the hand must move on": lambda f, draws: (
        draws == f.table.pile_draws
    ),
    "<n> live cards? would give you gin: the <cards>": lambda f, number, outs: (
        outs == f.gin_outs() and number == len(outs)
    ),
    "the <card> makes no meld with your cards": lambda f: not melds_with(f.card, f.cards),
    "while <n> live cards? would": lambda f, number: (
        number == sum(melds_with(card, f.cards) for card in f.live)
    ),
    "would not lower (?:the|your) count": lambda f: f.count_taking() >= f.count,
    "would cut the count by only <n>": lambda f, gain: gain == f.count - f.count_taking(),
    "the <card> fits a meld": lambda f: melds_with(f.card, f.cards),
    "the <card> would cut your count by <n>, but she would know where it is": lambda f, gain: (
        gain == f.count - f.count_taking()
    ),
    "all eleven of your cards are in melds: big gin": lambda f: deadwood(f.cards) == 0,
    "without the <card>, all ten of your cards are in melds: gin": lambda f: f.count == 0,
    "you can knock with a count of <n>": lambda f, count: f.count == count <= f.table.knock_limit,
    "(?:only )?<n> live cards? would give gin": lambda f, number: number == len(f.gin_outs()) < 3,
    "a stock of <n> is too thin to wait for gin": lambda f, size: size == f.table.stock_size < 12,
    "you could knock": lambda f: any(move.kind is Kind.KNOCK for move in f.view.legal_moves()),
    "(?:without the <card>, )?the <cards> would give gin": lambda f, outs: outs == f.gin_outs(),
    "the stock still has <n> cards": lambda f, size: size == f.table.stock_size,
    "no knock is legal and the stock is spent, so any discard ends the hand": lambda f: (
        f.table.stock_size == 2 and all(move.kind is Kind.DISCARD for move in f.view.legal_moves())
    ),
    "both other ([a-z]+) are gone": lambda f, name: (
        name.startswith(RANK_NAMES[f.card.rank])
        and [card in f.live for card in ALL_CARDS - f.cards if card.rank == f.card.rank] == [0, 0]
    ),
    "every meld for the <card> needs a card that is gone": lambda f: (
        not melds_with(f.card, f.kept | f.live)
    ),
    "the <card> is your highest loose card": lambda f: (
        [card for card in f.loose if card.value >= f.card.value] == [f.card]
    ),
    "the <card> is one of your highest loose cards": lambda f: (
        f.card in f.loose and f.card.value == max(card.value for card in f.loose)
    ),
    "no single draw would meld the <card> with another loose card": lambda f: (
        not f.draws_melding(f.card, f.loose)
    ),
    "throwing the <card> keeps the <cards>, which the <cards> would meld": lambda f, held, outs: (
        not held - f.kept and not outs - f.draws_melding(*held, f.kept)
    ),
    "throwing the <card> leaves your count at <n>": lambda f, count: count == f.count,
    "she cannot meld the <card>": lambda f: not melds_with(f.card, f.live | f.view.opponent_known),
    "she threw the <cards>": lambda f, thrown: (
        is_near(f.card, *thrown) and (Kind.DISCARD, *thrown) in [event[1:] for event in f.hers]
    ),
    "she passed the <cards>": lambda f, passed: (
        is_near(f.card, *passed) and not passed - f.table.passed(f.view.seat.other)
    ),
}


@cache
def compiled(claim):
    claim = claim.replace("<card>", rf"(?P<card>{CARD})").replace("<n>", r"(\d+|no)")
    return re.compile(
        claim.replace("<cards>", rf"({CARD}(?:(?:, | or | and ){CARD})*)") + "(?=[,.])"
    )


def meaning(text):
    if found := re.findall(CARD, text):
        return Cards.of(map(Card.parse, found))
    return 0 if text == "no" else int(text) if text.isdigit() else text


def check(reason, facts):
    """Returns the claims made. Every word of the reason must belong to a true claim."""
    rest, used = reason[0].lower() + reason[1:], set()
    while rest != ".":
        rest = re.sub("^, (?:and |but )?", "", rest)
        found = {claim: match for claim in CLAIMS if (match := compiled(claim).match(rest))}
        assert found, reason
        claim, match = max(found.items(), key=lambda item: item[1].end())
        named = match.re.groupindex.get("card")
        assert not (named and match["card"]) or Card.parse(match["card"]) == facts.card, reason
        details = [meaning(text) for at, text in enumerate(match.groups(), 1) if at != named]
        assert CLAIMS[claim](facts, *details), f"{reason} {facts.view}"
        rest, used = rest[match.end() :], used | {claim}
    return used


def rare_views():
    """Positions that seeded play may not reach."""
    big_gin = holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", big_gin=True)
    circling = Hand.start(deal(), Rules())
    for _ in range(PILE_PATIENCE):
        circling = circling.play(TAKE)
        circling = circling.play(circling.view(circling.table.turn).legal_moves()[0])
    return [hand.view(hand.table.turn) for hand in (big_gin, circling, last_draw())]


@cache
def views():
    careless = (hand for seed in range(25) for hand in random_positions(seed) if not hand.result)
    return [
        *(view for view, _ in decisions(Level.EXPERT, range(80))),
        *(hand.view(hand.table.turn) for hand in careless),
        *rare_views(),
    ]


def test_every_claim_in_every_reason_is_true():
    used = set()
    for view in views():
        advice = hint(view)
        assert advice.move == choose(Level.EXPERT, view)
        used |= check(advice.reason, Facts(view, advice.move))
    assert set(CLAIMS) - used == set()


def test_a_false_reason_would_be_caught():
    view = holding("2C 3C 4C JD QD KD 7H 8H 8S 5S KS").view(Seat.YOU)
    with pytest.raises(AssertionError):
        check("The 5♠ is your highest loose card.", Facts(view, discard(Card.parse("5S"))))


def test_onlookers_get_the_same_reason_about_two_named_players():
    for view in views()[::5]:
        named = hint(view, voice=Voice("Pallas", "Hector")).reason
        assert not re.search(r"\b(you|your|she|her)\b", named, re.IGNORECASE)
        for name, word in (("Pallas’s", "your"), ("Pallas", "you"), ("Hector", "she")):
            named = named.replace(name, word)
        assert named.lower() == hint(view).reason.lower()


def test_reshuffling_the_unseen_cards_never_changes_the_hint():
    random = Random(1)
    for seed in range(6):
        for hand in played(Level.EXPERT, seed)[0][:-1]:
            seat = hand.table.turn
            assert hint(reshuffled(hand, seat, random).view(seat)) == hint(hand.view(seat))

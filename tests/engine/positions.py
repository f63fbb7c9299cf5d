"""Positions written as text, and hands played at random."""

from random import Random

from engine.cards import PACK, Cards, parse_cards
from engine.deal import Deal
from engine.hand import HandState
from engine.moves import STOCK, TAKE, Kind, Move, discard
from engine.record import parse_record
from engine.rules import PILE_DRAW_LIMIT, TARGETS, Rules
from engine.seats import Seat

WORKED_HAND = """\
Gin Rummy deal, format 1
Rules: oklahoma off, big gin off, target 100
Dealer: Loretta
You: 4H 5H 6H 9C 9D 9S JS QS KS QD
Loretta: 2C 3C 4C 5C 7H 9H TS 8D 8C KD
Upcard: 3D
Stock: AC 6C 7C TC JC QC KC AD 2D 4D 5D 6D 7D TD JD AH 2H 3H 8H TH JH QH KH AS 2S 3S 4S 5S 6S 7S 8S
Moves: take, knock QD
"""
WORKED = parse_record(WORKED_HAND).deal


def deal(you="", loretta="", upcard="", stock="", dealer=Seat.SECOND):
    """A deal that starts each part with the cards named and fills it from the rest of the pack."""
    parts = [parse_cards(text) for text in (you, loretta, upcard, stock)]
    rest = [card for card in PACK if not any(card in part for part in parts)]
    Random(0).shuffle(rest)
    deck = []
    for part, size in zip(parts, (10, 10, 1, 31), strict=True):
        deck += [*part, *(rest.pop() for _ in range(size - len(part)))]
    return Deal(tuple(deck), dealer)


def play(hand, moves):
    for text in filter(None, moves.split(",")):
        hand = hand.play(Move.parse(text))
    return hand


def holding(cards, upcard="", **rules):
    """Your turn to discard, having drawn the last of eleven `cards` from the stock."""
    *dealt, drawn = cards.split()
    start = HandState.start(deal(" ".join(dealt), upcard=upcard, stock=drawn), Rules(**rules))
    return play(start, "pass, pass, stock")


def random_positions(seed):
    """Every position of one hand under random rules, played to lower the count half the time."""
    random = Random(seed)
    rules = Rules(random.random() < 0.5, random.random() < 0.5, random.choice(TARGETS))
    hand = HandState.start(Deal.shuffled(random, random.choice(list(Seat))), rules)
    yield hand
    while hand.result is None:
        view = hand.view(hand.table.turn)
        moves = view.legal_moves()
        if len(view.cards) == 11 and random.random() < 0.9:
            counts = view.discard_counts()
            moves = [move for move in moves if counts.get(move.card, 0) <= min(counts.values())]
        hand = hand.play(random.choice(moves))
        yield hand


def reshuffled(hand, seat, random):
    """The same moves on a deck where every card that `seat` has never seen may be elsewhere."""
    view = hand.view(seat)
    shown = {event.card for event in hand.table.history if event.kind is not Kind.STOCK}
    hidden = list(view.unseen - Cards.of(shown - {None}))
    swaps = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
    deck = tuple(swaps.get(card, card) for card in hand.deal.deck)
    return HandState.replay(Deal(deck, hand.deal.dealer), hand.table.rules, hand.moves)


def longest_hand() -> HandState:
    """Both take from the pile, with a draw from the stock just before each limit."""
    hand = HandState.start(Deal.shuffled(Random(0), Seat.SECOND), Rules())
    while not hand.result:
        table = hand.table
        if table.draws:
            hand = hand.play(TAKE if table.pile_draws < PILE_DRAW_LIMIT - 1 else STOCK)
        else:
            held = hand.cards[table.turn]
            hand = hand.play(discard(next(card for card in held if card != table.just_taken)))
    return hand

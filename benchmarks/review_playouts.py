"""What an error really costs: both moves played to the end by Master, over sampled deals."""

from collections.abc import Callable
from dataclasses import replace
from math import log
from random import Random
from statistics import fmean

from benchmarks.review_hands import play_out, player, points
from engine.cards import PACK, Cards
from engine.coach.review import Decision
from engine.coach.review.master import beliefs
from engine.deal import Deal
from engine.hand import Hand
from engine.loretta import Level
from engine.rules import HAND_SIZE
from engine.seats import Seat

Sampler = Callable[[Hand, Random], Cards]

DEALS = 6
_MASTERS = player(Level.MASTER), player(Level.MASTER)


def as_she_held(position: Hand, random: Random) -> Cards:
    """Her real cards: a fair sample of what she might hold, and one that owes Master nothing."""
    return position.cards[Seat.LORETTA]


def by_belief(position: Hand, random: Random) -> Cards:
    """Her pickups, and the rest drawn from the unseen cards by the chance that she holds each."""
    view = position.view(Seat.YOU)
    keys = {
        card: -log(1 - random.random()) * (1 - chance) / max(chance, 1e-9)
        for card, chance in beliefs(view).items()
    }
    hidden = sorted(keys, key=keys.__getitem__)[: HAND_SIZE - len(view.opponent_known)]
    return view.opponent_known | Cards.of(hidden)


def real_loss(position: Hand, decision: Decision, sampler: Sampler, random: Random) -> float:
    deals = [_redealt(position, sampler(position, random), random) for _ in range(DEALS)]
    better, worse = (
        fmean(points(play_out(hand.play(move), _MASTERS)) for hand in deals)
        for move in (decision.best.move, decision.move)
    )
    return better - worse


def _redealt(position: Hand, hers: Cards, random: Random) -> Hand:
    stock = list(position.view(Seat.YOU).unseen - hers)
    random.shuffle(stock)
    # Play from here on reads only the end of the deck, which is the stock.
    deck = (*(card for card in PACK if card not in stock), *stock)
    deal = Deal(deck, position.deal.dealer)
    return replace(position, deal=deal, cards=(position.cards[Seat.YOU], hers))

"""Why to take the face-up card, or leave it."""

from engine.cards import Card, Cards
from engine.coach.voice import Voice, listed, live_cards
from engine.loretta.conduct import may_take
from engine.loretta.outs import count_after_taking, gin_outs, meld_makers
from engine.melds import best_arrangement, deadwood
from engine.moves import TAKE
from engine.view import SeatView

_SMALL_GAIN = 4


def why_take(view: SeatView, voice: Voice) -> str:
    card = view.table.pile[-1]
    before, after = deadwood(view.cards), count_after_taking(view.cards, card)
    if after == 0:
        return f"the {card.label} gives {voice.player} gin"
    if meld := _meld_joined(view.cards, card):
        return f"the {card.label} makes a meld with {voice.players} {listed(meld)}"
    if after <= view.table.knock_limit < before:
        return f"the {card.label} can bring {voice.players} count to {after}, low enough to knock"
    if outs := _new_outs(view, card):
        return f"with the {card.label} in hand, the {listed(outs, 'or')} would make a meld"
    if after < before:
        return f"the {card.label} can bring {voice.players} count down from {before} to {after}"
    return f"taking the {card.label} spares the stock, which has {view.table.stock_size} cards left"


def why_leave(view: SeatView, voice: Voice) -> str:
    table, card = view.table, view.table.pile[-1]
    if TAKE not in table.draws:
        return f"the {card.label} was passed twice, so the draw must come from the stock"
    if not may_take(view):
        return f"the last {table.pile_draws} draws came from the pile, and the hand must move on"
    if outs := gin_outs(view.cards, view.unseen):
        return f"{live_cards(len(outs))} would give {voice.player} gin: the {listed(outs, 'or')}"
    gain = deadwood(view.cards) - count_after_taking(view.cards, card)
    if card not in meld_makers(view.cards):
        return f"the {card.label} makes no meld with {voice.players} cards{_besides(view, gain)}"
    if gain <= 0:
        return f"the {card.label} fits a meld, but would not lower {voice.players} count"
    seen = f"{voice.opponent} would know where it is"
    return f"the {card.label} would cut {voice.players} count by {gain}, but {seen}"


def _besides(view: SeatView, gain: int) -> str:
    if gain <= 0:
        return ", and would not lower the count"
    if gain <= _SMALL_GAIN:
        return f", and would cut the count by only {gain}"
    outs = meld_makers(view.cards) & view.unseen
    return f", while {live_cards(len(outs))} would" if outs else ""


def _meld_joined(cards: Cards, card: Card) -> Cards:
    melds = best_arrangement(cards.plus(card)).melds
    return next((meld.minus(card) for meld in melds if card in meld), Cards())


def _new_outs(view: SeatView, card: Card) -> Cards:
    loose = best_arrangement(view.cards).loose
    return (meld_makers(loose.plus(card)) - meld_makers(view.cards)) & view.unseen

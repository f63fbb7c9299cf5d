"""Why to knock, to wait for gin, or to throw one card and not another."""

from engine.cards import RANK_NAMES, Card, Cards
from engine.coach.voice import Voice, listed, live_cards
from engine.loretta.conduct import OUTS_TO_WAIT
from engine.loretta.outs import gin_outs, partners, partners_among
from engine.melds import ACES, best_arrangement, deadwood
from engine.moves import Kind
from engine.rules import DEAD_STOCK
from engine.view import SeatView


def why_knock(view: SeatView, card: Card, voice: Voice) -> str:
    kept = view.cards.minus(card)
    count, outs = deadwood(kept), len(gin_outs(kept, view.unseen))
    if count == 0:
        return f"without the {card.label}, all ten of {voice.players} cards are in melds: gin"
    if outs < OUTS_TO_WAIT:
        why = f"{'only ' if outs else ''}{live_cards(outs)} would give gin"
    else:
        why = f"a stock of {view.table.stock_size} is too thin to wait for gin"
    return f"{voice.player} can knock with a count of {count}, and {why}"


def why_discard(view: SeatView, card: Card, voice: Voice) -> str:
    stock_size, outs = view.table.stock_size, gin_outs(view.cards.minus(card), view.unseen)
    if min(view.discard_counts().values()) <= view.table.knock_limit:
        return (
            f"{voice.player} could knock, but the {listed(outs, 'or')} would give gin, "
            f"and the stock still has {stock_size} cards"
        )
    if stock_size <= DEAD_STOCK:
        return "no knock is legal and the stock is spent, so any discard ends the hand"
    uselessness, safety = _uselessness(view, card, outs, voice), _safety(view, card, voice)
    return f"{uselessness}, and {safety}" if safety else uselessness


def _uselessness(view: SeatView, card: Card, outs: Cards, voice: Voice) -> str:
    loose, kept = best_arrangement(view.cards).loose, view.cards.minus(card)
    gone = _same_rank(card) - view.cards - view.unseen
    if outs:
        return f"without the {card.label}, the {listed(outs, 'or')} would give gin"
    if card in loose:
        if len(gone) == 2 and _same_rank(card) & kept:
            return f"both other {_plural(card)} are gone"
        if not partners_among(card, kept | view.unseen):
            return f"every meld for the {card.label} needs a card that is gone"
        if all(other.value <= card.value for other in loose):
            tied = any(other.value == card.value for other in loose.minus(card))
            rank = f"one of {voice.players}" if tied else voice.players
            return f"the {card.label} is {rank} highest loose card{'s' * tied}"
        if not _outs_for(card, loose, view):
            return f"no single draw would meld the {card.label} with another loose card"
        if hope := _hope_kept(view, card, loose):
            return f"throwing the {card.label} keeps {hope}"
    return f"throwing the {card.label} leaves {voice.players} count at {deadwood(kept)}"


def _hope_kept(view: SeatView, card: Card, loose: Cards) -> str | None:
    """A higher card that stays, and what it is waiting for."""
    for other in sorted(loose, key=lambda each: -each.value):
        if other.value > card.value and (outs := _outs_for(other, loose.minus(card), view)):
            return f"the {other.label}, which the {listed(outs, 'or')} would meld"
    return None


def _safety(view: SeatView, card: Card, voice: Voice) -> str | None:
    picked_up, opponent = view.opponent_known, view.seat.other
    possible = partners_among(card, view.unseen | picked_up)
    if not possible:
        return f"{voice.opponent} cannot meld the {card.label}"
    if any(pair & picked_up for pair in possible):
        return None
    near = _neighbours(card) - picked_up
    for seat, kind, thrown in reversed(view.table.history):
        if seat is opponent and kind is Kind.DISCARD and thrown and thrown in near:
            return f"{voice.opponent} threw the {thrown.label}"
    passed = next(iter(near & view.table.passed(opponent)), None)
    return f"{voice.opponent} passed the {passed.label}" if passed else None


def _outs_for(card: Card, loose: Cards, view: SeatView) -> Cards:
    """The live cards that would meld this loose card with another."""
    wanted = Cards()
    for pair in partners(card):
        if len(pair & loose) == 1:
            wanted |= pair & view.unseen
    return wanted


def _same_rank(card: Card) -> Cards:
    return Cards(ACES << card.rank).minus(card)


def _neighbours(card: Card) -> Cards:
    ranks = [rank for rank in (card.rank - 1, card.rank + 1) if 0 <= rank < len(RANK_NAMES)]
    return _same_rank(card) | Cards.of(Card.of(rank, card.suit) for rank in ranks)


def _plural(card: Card) -> str:
    name = RANK_NAMES[card.rank]
    return f"{name}es" if name == "six" else f"{name}s"

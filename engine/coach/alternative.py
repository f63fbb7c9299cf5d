"""The moves that a player would think of instead of the one advised."""

from engine.cards import Card
from engine.loretta.outs import gin_outs, outs_for
from engine.melds import Arrangement
from engine.moves import Kind, Move, discard, knock
from engine.table import Phase
from engine.view import SeatView


def natural_alternatives(view: SeatView, advised: Move, shown: Arrangement) -> list[Move]:
    """The other draw; knocking or not; or else the loose cards, the most inviting first."""
    if view.table.phase is not Phase.DISCARD:
        return [move for move in view.table.draws if move != advised]
    counts = view.discard_counts()
    lowest = min(counts, key=counts.__getitem__)
    if advised.kind is Kind.KNOCK:
        return [discard(max(counts, key=lambda card: (_gin_outs(view, card), -counts[card])))]
    if advised.card is None or counts[lowest] <= view.table.knock_limit:
        return [knock(lowest)]
    del counts[advised.card]
    loose = [card for card in counts if card in shown.loose]
    rivals = _most_inviting(view, advised.card, loose) or [min(counts, key=counts.__getitem__)]
    return list(map(discard, rivals))


def _most_inviting(view: SeatView, advised: Card, loose: list[Card]) -> list[Card]:
    """A card as high as the one advised and with no outs, and otherwise the highest."""

    def invitation(card: Card) -> tuple[bool, int]:
        is_idle = not outs_for(card, view.cards, view.unseen)
        return is_idle and card.value >= advised.value, card.rank

    return sorted(loose, key=invitation, reverse=True)


def _gin_outs(view: SeatView, gone: Card) -> int:
    return len(gin_outs(view.cards.minus(gone), view.unseen))

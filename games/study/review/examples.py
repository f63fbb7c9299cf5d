"""Errors from many hands, each with enough of its moment to tell it from the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db.models import Prefetch

from engine.cards import Card
from engine.table import Phase
from games.models import Hand, Player, StoredMove
from games.study.review.errors import Error
from games.study.review.queries import seat_in
from games.table.pov import state_after


class Example(NamedTuple):
    error: Error
    hand: Hand
    cards: list[Card]
    offered: Card | None
    """The face-up card, if the decision was a draw."""


def examples_of(errors: Sequence[Error], player: Player) -> Iterator[Example]:
    found = Hand.objects.filter(
        game__in={error.game_id for error in errors}, number__in={error.number for error in errors}
    ).prefetch_related("game__chairs", Prefetch("moves", StoredMove.objects.order_by("number")))
    hands = {(hand.game_id, hand.number): hand for hand in found}
    for error in errors:
        if hand := hands.get((error.game_id, error.number)):
            texts = [move.text for move in hand.moves.all()][: error.step]
            state = state_after(hand, texts)
            cards = sorted(
                state.cards[seat_in(hand, player)], key=lambda card: (card.rank, card.suit)
            )
            offered = None if state.table.phase is Phase.DISCARD else state.table.pile[-1]
            yield Example(error, hand, cards, offered)

"""Errors from many hands, each with enough of its moment to tell it from the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db.models import Prefetch

from engine.cards import Card
from engine.seats import Seat
from engine.table import Phase
from games.models import Hand, Move, Player
from games.play.queries import sitting_from
from games.review.errors import Error
from games.review.queries import seat_in


class Example(NamedTuple):
    error: Error
    hand: Hand
    cards: list[Card]
    offered: Card | None
    """The face-up card, if the decision was a draw."""


def examples_of(errors: Sequence[Error], player: Player | None) -> Iterator[Example]:
    found = Hand.objects.filter(
        game__in={error.game_id for error in errors}, number__in={error.number for error in errors}
    ).prefetch_related("game__chairs", Prefetch("moves", Move.objects.order_by("number")))
    hands = {(hand.game_id, hand.number): hand for hand in found}
    for error in errors:
        if hand := hands.get((error.game_id, error.number)):
            texts = [move.text for move in hand.moves.all()][: error.step]
            state = sitting_from(hand, texts, seat_in(hand, player)).state
            cards = sorted(state.cards[Seat.YOU], key=lambda card: (card.rank, card.suit))
            offered = None if state.table.phase is Phase.DISCARD else state.table.pile[-1]
            yield Example(error, hand, cards, offered)

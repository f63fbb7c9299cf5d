"""A hand is rebuilt from its moves for every request, going on from the last time if it can."""

from dataclasses import dataclass
from functools import lru_cache, reduce

from engine.cards import parse_cards
from engine.deal import Deal
from engine.hand import Hand as HandState
from engine.moves import Move
from engine.rules import Rules
from engine.seats import Seat
from games.models import Hand

# About 4 KB each.
_SEATS_REMEMBERED = 1024


@dataclass(repr=False)
class _Bookmark:
    dealt: HandState
    latest: tuple[list[str], HandState]
    """Some moves, and where they lead. One value, since threads share it."""


def replayed(hand: Hand, texts: list[str], seat: Seat) -> HandState:
    bookmark = _bookmark(hand.deck, hand.dealer, hand.game.rules, seat)
    played, state = bookmark.latest
    if texts[: len(played)] != played:
        played, state = [], bookmark.dealt
    state = reduce(HandState.play, map(Move.parse, texts[len(played) :]), state)
    bookmark.latest = texts, state
    return state


@lru_cache(_SEATS_REMEMBERED)
def _bookmark(deck: str, dealer: int, rules: Rules, seat: Seat) -> _Bookmark:
    dealt = HandState.start(Deal(parse_cards(deck), Seat(dealer)).seen_from(seat), rules)
    return _Bookmark(dealt, ([], dealt))

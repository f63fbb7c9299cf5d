"""A replayed deal's result, set beside the one it came from."""

from typing import NamedTuple

from engine.seats import Seat
from games.models import Hand


class Attempt(NamedTuple):
    who: str
    hand: Hand
    seat: Seat = Seat.YOU
    """The seat in `hand` that held the cards being compared."""

    @property
    def margin(self) -> int:
        return self.hand.margin if self.seat is Seat.YOU else -self.hand.margin

    @property
    def assisted(self) -> bool:
        """Loretta never has help, whatever her opponent had."""
        return self.seat is Seat.YOU and self.hand.game.assisted


def comparison(hand: Hand) -> list[Attempt]:
    """The friend's attempt if the deal came from one, the original hand, and then this one."""
    original = hand.original
    theirs = original.game.source
    friend = [_friends(theirs, hand)] if theirs else []
    if original == hand:
        return [*friend, Attempt("You", hand)]
    if original.deck == hand.deck:
        return [*friend, Attempt("The first time", original), Attempt("This time", hand)]
    hers = Attempt("Loretta, with these cards", original, Seat.LORETTA)
    return [*friend, hers, Attempt("You", hand)]


def _friends(theirs: Hand, hand: Hand) -> Attempt:
    name = sharer_name(theirs)
    if theirs.deck == hand.deck:
        return Attempt(name, theirs)
    return Attempt(f"Loretta, against {name}", theirs, Seat.LORETTA)


def sharer_name(hand: Hand) -> str:
    user = hand.game.player.user
    return user.username if user else "A friend"

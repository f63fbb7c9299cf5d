"""A replayed deal's result, set beside the one it came from."""

from typing import NamedTuple

from engine.seats import Seat
from games.models import Chair, Hand

FIRST_TIME = "The first time"


class DealResult(NamedTuple):
    who: str
    hand: Hand
    seat: Seat
    """The seat in `hand` that held the cards being compared."""
    link: str = ""
    """Where the name leads, if it is a stranger's."""

    @property
    def margin(self) -> int:
        return self.hand.margin_for(self.seat)

    @property
    def assisted(self) -> bool:
        return self.hand.game.seats[self.seat].assisted


def comparison(hand: Hand, seat: Seat) -> list[DealResult]:
    """The friend's attempt if the deal came from one, the original hand, and then this one."""
    original = hand.original
    earlier = [one for one in (original.game.source, original) if one and one != hand]
    attempts = [_with_the_same_cards(one, hand) for one in earlier]
    is_again = bool(attempts) and attempts[-1].who == FIRST_TIME
    return [*attempts, DealResult("This time" if is_again else "You", hand, seat)]


def _with_the_same_cards(earlier: Hand, replay: Hand) -> DealResult:
    seat = _seat_that_held(earlier, replay)
    holder, yours = earlier.game.seats[seat], earlier.game.chair_of(replay.game.solo.player_id)
    if yours:
        who = FIRST_TIME if holder == yours else f"{holder}, with these cards"
    else:
        who = _name_for_friends(holder, sharers_seat=_seat_that_held(earlier, replay.original))
    return DealResult(who, earlier, seat)


def _seat_that_held(earlier: Hand, replay: Hand) -> Seat:
    return Seat.FIRST if earlier.deck == replay.deck else Seat.SECOND


def _name_for_friends(holder: Chair, sharers_seat: Seat) -> str:
    """Names a seat for those who came by a link, which gives away only its sharer's name."""
    if holder.seat == sharers_seat:
        return _known_as(holder)
    return f"{holder if holder.level else 'The other player'}, against {_known_as(holder.other)}"


def sharer_name(hand: Hand, seat: Seat) -> str:
    return _known_as(hand.game.seats[seat])


def _known_as(chair: Chair) -> str:
    return str(chair.player) if chair.player and chair.player.user_id else "A friend"

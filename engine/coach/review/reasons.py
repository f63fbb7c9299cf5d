"""Why another move was better, from facts that the player could see at the time."""

from collections.abc import Iterator
from itertools import islice

from engine.cards import Card
from engine.coach.draw_reasons import why_leave, why_take
from engine.coach.review.discard_facts import discard_facts
from engine.coach.review.knock_facts import early_knock_facts, late_knock_facts, other_knock_facts
from engine.coach.voice import TO_THE_PLAYER
from engine.melds import deadwood
from engine.moves import BIG_GIN, TAKE, Kind, Move
from engine.rules import BIG_GIN_BONUS, GIN_BONUS
from engine.view import SeatView

MOST_FACTS = 2
NO_ONE_FACT = "No one fact settles this, but Master prefers the cards that the other move keeps."


def reason_for(view: SeatView, move: Move, best: Move) -> str:
    facts = islice(_facts(view, move, best), MOST_FACTS)
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts) or NO_ONE_FACT


def _facts(view: SeatView, move: Move, best: Move) -> Iterator[str]:
    """The most telling first."""
    if best == TAKE:
        yield why_take(view, TO_THE_PLAYER)
    elif move == TAKE:
        yield why_leave(view, TO_THE_PLAYER)
    elif best == BIG_GIN:
        extra = BIG_GIN_BONUS - GIN_BONUS
        yield f"all eleven of your cards are in melds, and big gin’s bonus is {extra} above gin’s"
    elif move.card and best.card:
        yield from _card_facts(view, (move.kind, best.kind), move.card, best.card)


def _card_facts(view: SeatView, kinds: tuple[Kind, Kind], card: Card, best: Card) -> Iterator[str]:
    match kinds:
        case _, Kind.KNOCK if deadwood(view.cards.minus(best)) == 0:
            yield f"you have gin: without the {best.label}, all ten of your cards are in melds"
        case Kind.DISCARD, Kind.KNOCK:
            yield from late_knock_facts(view, card, best)
        case Kind.KNOCK, Kind.DISCARD:
            yield from early_knock_facts(view, card, best)
        case Kind.KNOCK, Kind.KNOCK:
            yield from other_knock_facts(view, card, best)
        case _:
            yield from discard_facts(view, card, best)

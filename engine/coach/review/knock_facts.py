"""What speaks for or against a knock. `card` is the one you let go, and `best` the better one."""

from collections.abc import Iterator

from engine.cards import Card, Cards
from engine.coach.review.faults import will_draw_again
from engine.coach.voice import listed, live_cards
from engine.loretta.conduct import OUTS_TO_WAIT
from engine.loretta.outs import count_after_taking, gin_outs
from engine.melds import deadwood
from engine.moves import Kind
from engine.rules import DEAD_STOCK
from engine.view import SeatView

# Before she has had this many turns, her count is seldom low enough to undercut.
EARLY_TURNS = 5


def late_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    can_knock = f"you can knock with a count of {deadwood(view.cards.minus(best))}"
    if view.table.stock_size <= DEAD_STOCK:
        yield f"{can_knock}, and with the stock spent a discard ends the hand with no score"
        return
    outs = len(gin_outs(view.cards.minus(card), view.unseen))
    only = "only " if 0 < outs < OUTS_TO_WAIT else ""
    yield f"{can_knock}, and if you play on, {only}{live_cards(outs)} would give you gin"
    if _her_turns(view) < EARLY_TURNS:
        yield f"she has had {_turns(view)}, and waiting gives her more time to shed points"
    else:
        yield "waiting gives her another turn to lower her count, or to go out first"


def early_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    kept, count = view.cards.minus(best), deadwood(view.cards.minus(card))
    if not will_draw_again(view):
        yield f"the stock is all but spent, so the hand can die if you discard the {best.label}"
    elif outs := gin_outs(kept, view.unseen):
        yield (
            f"if you discard the {best.label} and play on, the {listed(outs, 'or')} would give you "
            f"gin, and the stock still has {view.table.stock_size} cards"
        )
    elif lower := _lowering(kept, view.unseen):
        yield (
            f"if you discard the {best.label} and play on, "
            f"{live_cards(len(lower))} would lower your count"
        )
    yield (
        f"a knock with {count} is undercut if she can get down to {count} or less, "
        f"and she has had {_turns(view)} to get there"
    )


def other_knock_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    count, lower = (deadwood(view.cards.minus(down)) for down in (card, best))
    if lower < count:
        yield f"with the {best.label} face down, you knock with {lower} instead of {count}"


def _lowering(kept: Cards, live: Cards) -> list[Card]:
    count = deadwood(kept)
    return [card for card in live if count_after_taking(kept, card) < count]


def _her_turns(view: SeatView) -> int:
    return sum(
        seat is not view.seat and kind is Kind.DISCARD for seat, kind, _ in view.table.history
    )


def _turns(view: SeatView) -> str:
    turns = _her_turns(view)
    return f"{turns or 'no'} turn{'s' * (turns != 1)}"

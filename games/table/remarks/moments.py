"""Names the moments that she may remark on. `seeds/remarks.toml` has her lines for each."""

from collections.abc import Iterator, Sequence

from engine.hand import Result
from engine.moves import Kind, PublicMove
from engine.seats import Seat
from engine.table import Phase, Table

# Taking the lead is a comeback after trailing by this many points.
FAR_BEHIND = 30
THIN_STOCK = 6

_WHOSE = ("your", "her")


def in_play(table: Table) -> str:
    """Names the moment that a position is, if any. Each comes once in a hand at most."""
    history = table.history
    if table.phase is Phase.DISCARD:
        return "you-took-two" if _is_second_take(history, 1) else ""
    if _is_second_take(history, 2):
        return "she-took-two"
    if table.stock_size > THIN_STOCK:
        return ""
    drawn_this_round = sum(event.kind is Kind.STOCK for event in history[-4:])
    return "thin-stock" if table.stock_size + drawn_this_round > THIN_STOCK else ""


def _is_second_take(history: tuple[PublicMove, ...], moves_ago: int) -> bool:
    if len(history) < moves_ago or history[-moves_ago].kind is not Kind.TAKE:
        return False
    taker = history[-moves_ago].seat
    return sum(seat is taker and kind is Kind.TAKE for seat, kind, _ in history) == 2


def of_hands(results: Sequence[Result], *, to_target: bool) -> Iterator[str]:
    """Names a moment for each hand of a game, in order."""
    lead, worst = 0, [0, 0]
    for result in results:
        lead += result.points_for(Seat.FIRST)
        leads = lead, -lead
        if result.winner is None:
            yield "dead-hand"
        elif to_target and leads[result.winner] > 0 and worst[result.winner] <= -FAR_BEHIND:
            yield f"{_WHOSE[result.winner]}-comeback"
        else:
            yield f"{_WHOSE[result.winner]}-{result.outcome}"
        worst = [0 if now > 0 else min(now, low) for now, low in zip(leads, worst, strict=True)]


def of_game(results: Sequence[Result], winner: Seat) -> str:
    if winner is Seat.SECOND:
        return "she-won"
    if all(result.winner is not Seat.SECOND for result in results):
        return "you-won-a-shutout"
    came_back = "your-comeback" in of_hands(results, to_target=True)
    return "you-won-from-behind" if came_back else "you-won"


def of_fixed_hands(margin: int) -> str:
    if margin == 0:
        return "finished-level"
    return "you-finished-ahead" if margin > 0 else "she-finished-ahead"

"""One playout. The seat whose move is being tried sits as the bout's leader."""

from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.position import unseen
from engine.loretta.kernels.sparring import any_card
from engine.loretta.kernels.turns import Bout, leaders_points, make, play_on, rate
from engine.loretta.kernels.values import Weights


@kernel
def redeal(bout: Bout, theirs: int, dice: int) -> None:
    """Gives the opponent these cards, and shuffles the other unseen ones into a stock."""
    position = bout.leader.mind.position
    bout.dealer.mind.position.cards, bout.leader.dice = theirs, dice
    cards = unseen(position) & ~theirs
    for place in range(52 - position.stock, 52):
        bout.deck[place] = any_card(bout.leader, cards)
        cards ^= 1 << bout.deck[place]


@kernel
def try_move(weights: Weights, bout: Bout, move: int, turns: int) -> float:
    """The leader's points before doubling or, if `turns` run out, the points it then expects."""
    make(bout, move)
    play_on(weights, weights, bout, turns)
    if not bout.over and bout.seat:
        play_on(weights, weights, bout, turns + 1)
    return leaders_points(bout) if bout.over else rate(weights, bout, False)

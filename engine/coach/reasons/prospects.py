"""What the next card could do for a hand. None of it depends on how the hand is laid out."""

from statistics import fmean

from engine.cards import Cards
from engine.loretta.outs import count_after_taking
from engine.melds import deadwood


def counts_after(kept: Cards, draws: Cards) -> list[int]:
    """The count after each blind draw, which may go straight back, and the best discard."""
    count = deadwood(kept)
    return [min(count, count_after_taking(kept, draw)) for draw in draws]


def blind_average(kept: Cards, draws: Cards) -> int:
    return round(fmean(counts_after(kept, draws)))

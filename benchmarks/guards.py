"""Plays out the moves that the guards prevent, against the moves made in their place."""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from benchmarks.harness import print_table, with_interval
from engine.cards import PACK
from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Level, Opponent, choose
from engine.moves import PASS, Kind, discard
from engine.puzzles.proof import Trial
from engine.rules import HAND_SIZE, Rules
from engine.seats import Seat
from engine.view import SeatView

PLAYOUTS, TURNS = 64, 10
LAST_CARDS = 6
HIGH = 10


def low_hands(random: Random) -> Iterator[SeatView]:
    """The first upcard, offered to a hand with no ten or face card."""
    for number in count():
        low = random.sample([card for card in PACK if card.value < HIGH], HAND_SIZE)
        rest = random.sample([card for card in PACK if card not in low], len(PACK) - HAND_SIZE)
        hand = HandState.start(Deal((*low, *rest), Seat(number % 2)), Rules())
        yield (hand if hand.table.turn is Seat.FIRST else hand.play(PASS)).view(Seat.FIRST)


def last_cards(random: Random) -> Iterator[SeatView]:
    """The end of the stock, reached by Standard's play without her knocks short of gin."""
    while True:
        hand = HandState.start(Deal.shuffled(random, Seat.FIRST), Rules())
        while hand.result is None:
            view = hand.view(hand.table.turn)
            if view.table.stock_size <= LAST_CARDS:
                yield view
            move = choose(Level.STANDARD, view)
            if move.kind is Kind.KNOCK and move.card and view.discard_counts()[move.card]:
                move = discard(move.card)
            hand = hand.play(move)


Source = Callable[[Random], Iterator[SeatView]]
ROWS: tuple[tuple[str, Source, int, str, str], ...] = (
    ("The upcard, with no ten or face card in hand", low_hands, 6000, "expert@1", "expert@2"),
    ("The upcard, with no ten or face card in hand", low_hands, 3000, "master@2", "master@3"),
    ("Six cards or fewer in the stock", last_cards, 2000, "expert@1", "expert@2"),
)


def gains(views: Iterator[SeatView], old: Opponent, new: Opponent, seed: str) -> Iterator[float]:
    """What the new version's move gains, wherever the two differ."""
    for number, view in enumerate(views):
        before, after = old.choose(view), new.choose(view)
        if before != after:
            trial = Trial(view, f"{seed} {number}", turns=TURNS)
            trial.play((before, after), PLAYOUTS)
            yield trial.loss(before, after).points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="check")
    seed, rows = parser.parse_args().seed, []
    for name, source, size, old, new in ROWS:
        views = islice(source(Random(seed)), size)
        found = list(gains(views, Opponent.parse(old), Opponent.parse(new), seed))
        rows.append([name, f"`{new}`", f"{len(found)} of {size:,}", with_interval(found)])
    print_table(["Positions", "Version", "Moves changed", "Points gained by each"], rows)


if __name__ == "__main__":
    main()

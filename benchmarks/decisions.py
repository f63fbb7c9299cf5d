"""Times `choose` at each level, over whole games against Standard, on one thread."""

from collections import defaultdict
from functools import partial
from statistics import median, quantiles
from time import thread_time

from engine.lab.arena import play_pair
from engine.loretta import Level, choose, warm_up
from engine.moves import Move
from engine.rules import Rules
from engine.table import Phase
from engine.view import SeatView

PAIRS = 50
RULES = (Rules(), Rules(oklahoma=True, big_gin=True, target=150))
LONG_HISTORY = 40


class Stopwatch:
    """A player that notes its own milliseconds."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.times: dict[str, list[float]] = defaultdict(list)

    def __call__(self, view: SeatView) -> Move:
        started = thread_time()
        move = choose(self.level, view)
        spent, decisions = (thread_time() - started) * 1000, self.times["decision"]
        if view.table.phase is Phase.DISCARD:
            self.times["turn"].append(decisions[-1] + spent)
            if len(view.table.history) >= LONG_HISTORY:
                self.times["late turn"].append(decisions[-1] + spent)
        decisions.append(spent)
        return move


def main() -> None:
    warm_up()
    print("Milliseconds of thread CPU time. A turn is a draw and its discard;")
    print(f"a late one comes after {LONG_HISTORY} moves or more.")
    print("level     decisions  median     p99   worst   median turn   median late turn")
    for level in Level:
        watch = Stopwatch(level)
        for pair in range(PAIRS):
            play_pair(watch, partial(choose, Level.STANDARD), RULES[pair % 2], seed=0, pair=pair)
        times = watch.times["decision"]
        print(
            f"{level:9} {len(times):9,} {median(times):7.3f} {quantiles(times, n=100)[-1]:7.3f} "
            f"{max(times):7.3f} {median(watch.times['turn']):13.3f} "
            f"{median(watch.times['late turn']):18.3f}"
        )


if __name__ == "__main__":
    main()

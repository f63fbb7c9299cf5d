"""Fits and checks "which level you resemble": `python -m benchmarks.resemblance`.

Each level plays every level, and is reviewed. Half the hands give its accuracy. Players are drawn
from the other half, and the site's own rule says which level each resembles.
"""

from random import Random
from statistics import fmean

from benchmarks.harness import print_table, with_interval
from benchmarks.review_hands import played
from engine.coach.review import review_hand
from engine.loretta import Level
from engine.seats import Seat
from games.people.ratings.resemblance import ACCURACY, MAX_HANDS, MIN_HANDS, resemblance

HANDS = 80
PLAYERS = 1000
LEVELS = list(Level)


def accuracies(level: Level, against: Level) -> list[float]:
    hands = played(level, against, f"resemble {level} {against}", HANDS)
    return [review_hand(hand, Seat.FIRST).tally.accuracy for hand in hands]


def check(level: Level, pool: list[float], hands: int) -> list[object]:
    random = Random(f"{level} {hands}")
    found = list(filter(None, (resemblance(random.choices(pool, k=hands)) for _ in range(PLAYERS))))
    ranges = [LEVELS[LEVELS.index(one.lowest) : LEVELS.index(one.highest) + 1] for one in found]
    shares = (
        fmean(one.level is level for one in found),
        fmean(level in levels for levels in ranges),
        fmean(levels == [level] for levels in ranges),
    )
    return [level.title(), hands, *(f"{share:.1%}" for share in shares)]


def main() -> None:
    fits, checks = [], []
    for level in Level:
        matches = [accuracies(level, against) for against in Level]
        to_fit = [value for match in matches for value in match[: HANDS // 2]]
        to_check = [value for match in matches for value in match[HANDS // 2 :]]
        fits.append([level.title(), with_interval(to_fit), ACCURACY[level]])
        checks += [check(level, to_check, hands) for hands in (MIN_HANDS, MAX_HANDS)]
    print_table(["Level", "Accuracy", "In use"], fits)
    print_table(["Level", "Hands", "Named", "In the range given", "Named alone"], checks)


if __name__ == "__main__":
    main()

"""What closing a day costs as the days add up: `python -m benchmarks.closing DATABASE`.

The same players enter every day for a year, with made-up scores, and each day is really closed.
Their attempts are moved on from day to day, so only the standings pile up.
"""

import argparse
import time
from datetime import timedelta
from random import Random
from statistics import median

from django.db.models import F

from benchmarks.harness import DATABASES, throwaway_site

PLAYERS = 2000
# A week's board grows from Monday to Sunday, so each figure is of seven days together.
DAYS = (30, 100, 365)


def enter_everyone(contest_id: int) -> None:
    from games.models import Attempt, Game, Player, User

    random, names = Random(1), [f"p{number}" for number in range(PLAYERS)]
    users = User.objects.bulk_create(User(username=name, name_key=name) for name in names)
    players = Player.objects.bulk_create(Player(user=user) for user in users)
    games = Game.objects.bulk_create(Game(kind="daily") for _ in names)
    Attempt.objects.bulk_create(
        Attempt(
            contest_id=contest_id,
            player=player,
            game=game,
            score=random.randrange(-150, 150),
            margins=[1, 2, 3, 4, 5],
            ranked=True,
        )
        for player, game in zip(players, games, strict=True)
    )


def close_a_year() -> list[float]:
    from games.contests.daily import dates, days, upkeep
    from games.models import Attempt, Day

    seconds = []
    for number in range(DAYS[-1]):
        day = days.ensure_day(dates.today() - timedelta(days=DAYS[-1] + 2 - number))
        Day.objects.filter(date=day.date).update(par=[0] * 5)
        if number == 0:
            enter_everyone(day.contest_id)
        Attempt.objects.update(contest=day.contest_id, day=day.date, score=-F("score"))
        began = time.perf_counter()
        upkeep.close_due_days()
        seconds.append(time.perf_counter() - began)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    with throwaway_site(parser.parse_args().database):
        seconds = close_a_year()
    for days in DAYS:
        week = [1000 * each for each in seconds[days - 7 : days]]
        print(f"After {days} days: median {median(week):.0f} ms, the slowest {max(week):.0f} ms")


if __name__ == "__main__":
    main()

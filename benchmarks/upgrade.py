"""Times `ginsite prepare` on a large database of release 1's: `python -m benchmarks.upgrade`.

The database is the upgrade tests' small one, copied until it has enough hands. Each set of its
players gets ten copies of their games, and the copies' days are spread over the 300 before its own.
"""

import argparse
import math
import subprocess
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from uuid import UUID, uuid5

from django.apps.registry import Apps
from django.db import connection, transaction

from benchmarks.harness import DATABASES, empty_database
from tests.games.upgrade import dump
from tests.games.upgrade.dump import Row

COPIES_FOR_EACH_PLAYER = 10
DAYS = 300
# More than any id in the small database, so that a copy's id leads back to its original.
STRIDE = 1000
ONE_DAY = timedelta(days=1)

_COPY_MOVES = f"""
    INSERT INTO games_move (hand_id, number, text)
    SELECT hand.id, move.number, move.text
    FROM games_hand AS hand JOIN games_move AS move ON move.hand_id = hand.id % {STRIDE}
    WHERE hand.id > {STRIDE} ORDER BY hand.id, move.number
"""


class Copy:
    """One copy of the small database's rows, with ids of its own and earlier dates."""

    def __init__(self, number: int, days_in_each: int) -> None:
        self.number, self.household = number, math.ceil(number / COPIES_FOR_EACH_PLAYER)
        self.earlier = days_in_each * ONE_DAY * (1 + number % (DAYS // days_in_each))

    def of(self, table: str, row: Row) -> Row:
        changes: dict[str, Callable[[str], object]] = {
            **dict.fromkeys(("id", "hand_id", "source_id", "share_id"), self._id),
            **dict.fromkeys(("player_id", "user_id"), self._person),
            **dict.fromkeys(("username", "name_key"), lambda name: f"{name}{self.household}"),
            **dict.fromkeys(("date", "day", "day_id"), self._date),
            **dict.fromkeys(("started_at", "played_at", "finished_at", "secret_until"), self._time),
            "game_id": self._uuid,
            "token": lambda token: self._uuid(token).hex,
            "email": lambda _: "",
        }
        if table in ("games.User", "games.Player"):
            changes["id"] = self._person
        elif table == "games.Game":
            changes["id"] = self._uuid
        return row | {name: change(row[name]) for name, change in changes.items() if row.get(name)}

    def _id(self, original: str) -> int:
        return int(original) + STRIDE * self.number

    def _person(self, original: str) -> int:
        return int(original) + STRIDE * self.household

    def _uuid(self, original: str) -> UUID:
        return uuid5(UUID(original), str(self.number))

    def _date(self, original: str) -> date:
        return date.fromisoformat(original) - self.earlier

    def _time(self, original: str) -> datetime:
        return datetime.fromisoformat(original) - self.earlier


def multiply(apps: Apps, hands: int) -> None:
    small = dump.read(dump.RELEASE_1)
    count = math.ceil(hands / len(small["games.Hand"]))
    copies = [Copy(number, len(small["games.Day"])) for number in range(1, count)]
    households = list({copy.household: copy for copy in copies}.values())
    periods = list({copy.earlier: copy for copy in copies}.values())
    # The open day's copies are all in the past.
    closed_at = max(day["closed_at"] or "" for day in small["games.Day"])
    small["games.Day"] = [day | {"closed_at": closed_at} for day in small["games.Day"]]
    for name, chosen in {
        **dict.fromkeys(("User", "Player"), households),
        "Day": periods,
        **dict.fromkeys(("Game", "Hand", "Share", "Review", "Attempt"), copies),
    }.items():
        table = f"games.{name}"
        dump.insert(apps, table, (copy.of(table, row) for copy in chosen for row in small[table]))
    with connection.cursor() as cursor:
        cursor.execute(_COPY_MOVES)


def rank_everything(apps: Apps) -> None:
    """Makes every board afresh, as release 1 did: by adding up rounded percentiles."""
    for name in ("Standing", "Board"):
        apps.get_model("games", name).objects.all().delete()
    totals: dict[tuple[str, date], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for day in apps.get_model("games", "Day").objects.order_by("date"):
        field = day.attempts.filter(ranked=True, hidden=False).values_list("player", "score")
        scores = {player: [score] for player, score in field}
        periods = [("week", day.date - day.date.weekday() * ONE_DAY), ("all", date.min)]
        periods += [("closed", date.min)] if day.closed_at else []
        for row in add_board(apps, "day", day.date, scores, par=sum(day.par)):
            for period in periods:
                totals[period][row["player_id"]].append(row["permille"])
    for (kind, on), percentiles in totals.items():
        add_board(apps, kind, on, percentiles)


def add_board(
    apps: Apps, kind: str, on: date, results: dict[int, list[int]], par: int = 0
) -> list[Row]:
    best = 5 if kind == "week" else None
    scores = {player: sum(sorted(each)[::-1][:best]) for player, each in results.items()}
    board = apps.get_model("games", "Board")(kind=kind, date=on, size=len(scores), par=par)
    if kind == "day":
        board.scores, board.hand_means = sorted(Counter(scores.values()).items()), [0.0] * 5
    board.save()
    rows = [
        row | {"board_id": board.pk, "days": len(results[row["player_id"]])}
        for row in standings(scores)
    ]
    dump.insert(apps, "games.Standing", rows)
    return rows


def standings(scores: dict[int, int]) -> Iterator[Row]:
    ranks: dict[int, int] = {}
    for position, player in enumerate(sorted(scores, key=lambda each: -scores[each]), start=1):
        rank = ranks.setdefault(scores[player], position)
        permille = 1000 * (len(scores) - rank + 1) // len(scores)
        place = {"position": position, "rank": rank, "permille": permille}
        yield {"player_id": player, "score": scores[player], **place}


def build(hands: int) -> None:
    apps = dump.load(dump.RELEASE_1)
    with transaction.atomic():
        multiply(apps, hands)
        rank_everything(apps)
        dump.reset_sequences(apps)
    if connection.vendor == "postgresql":
        # A server in use has gathered its statistics long ago.
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
    names = ("Hand", "Move", "Game", "Player", "Review", "Day", "Attempt", "Standing")
    sizes = {name: apps.get_model("games", name).objects.count() for name in names}
    print(", ".join(f"{size:,} {name.lower()}s" for name, size in sizes.items()))
    connection.close()


def ginsite(command: str) -> float:
    """Runs it as an operator would, and returns the seconds that it took."""
    start = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("ginsite"), command], check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", nargs="?", choices=DATABASES, default="sqlite")
    parser.add_argument("--hands", type=int, default=200_000)
    parser.add_argument("--audit", action="store_true", help="then replay every hand, slowly")
    options = parser.parse_args()
    with empty_database(options.database):
        build(options.hands)
        print(f"ginsite prepare on {options.database}: {ginsite('prepare'):.1f} s")
        print(f"Again, with nothing to do: {ginsite('prepare'):.1f} s")
        if options.audit:
            ginsite("audit")


if __name__ == "__main__":
    main()

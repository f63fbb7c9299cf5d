"""Breaks each service in turn under games in flight: `python -m benchmarks.drill`."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
import psycopg
import requests

from benchmarks.outages import frozen, no_game_is_lost, stopped
from tests.services.http_player import (
    PASSWORD,
    HttpPlayer,
    address_of,
    find,
    next_form,
    next_to_move,
    seat_together,
)
from tests.services.servers import Postgres, Process, wait_until
from tests.services.site import Web, site_with_services

PLAYERS = 6
COUPLES = 3
FAULT_SECONDS = 8


class Regular(threading.Thread):
    """Signs up, plays Today's deal, and starts again, retrying as a person would."""

    def __init__(self, url: str, number: int, closing_time: threading.Event) -> None:
        super().__init__(daemon=True)
        self.url, self.number, self.closing_time = url, number, closing_time
        self.acknowledged: list[tuple[str, int, int, str]] = []
        self.statuses: list[int] = []
        self.visits = 0

    def run(self) -> None:
        while not self.closing_time.is_set():
            self.visits += 1
            player = HttpPlayer(self.url)
            player.session.headers["X-Forwarded-For"] = f"198.18.{self.number}.{self.visits % 250}"
            with self.retrying():
                player.sign_up(f"Player {self.number} {self.visits}")
                player.start("/daily/")
            while player.table and player.phase != "game-over" and not self.closing_time.is_set():
                with self.retrying():
                    self.move(player)

    def move(self, player: HttpPlayer) -> None:
        form, table = next_form(player.table), player.table
        player.send(form)
        if "move" in form and 'class="refusal"' not in player.table:
            hand, made = (int(find(rf'data-{name}="(\d+)"', table)) for name in ("hand", "moves"))
            self.acknowledged.append(
                (address_of(table).split("/")[2], hand, made + 1, form["move"])
            )
        time.sleep(0.02)

    @contextmanager
    def retrying(self) -> Iterator[None]:
        try:
            yield
        except requests.RequestException as error:
            self.statuses.append(0 if error.response is None else error.response.status_code)
            time.sleep(0.3)


class Couple(Regular):
    """Two guests at a table for two, game after game."""

    def run(self) -> None:
        while not self.closing_time.is_set():
            people, is_playing = (HttpPlayer(self.url), HttpPlayer(self.url)), False
            with self.retrying():
                seat_together(*people)
                is_playing = True
            while is_playing and not self.closing_time.is_set():
                with self.retrying():
                    if mover := next_to_move(*people):
                        self.move(mover)
                    is_playing = mover is not None


@contextmanager
def web_worker_killed(web: Web) -> Iterator[None]:
    workers = psutil.Process(web.popen.pid).children()
    max(workers, key=lambda worker: worker.cpu_times().user).kill()
    yield


@contextmanager
def celery_killed_mid_task(worker: Process, postgres: Postgres) -> Iterator[None]:
    """Holding the rebuilds' lock keeps the worker inside its task until it has been killed."""
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
    with psycopg.connect(postgres.url) as holder:
        holder.execute("SELECT 1 FROM games_board WHERE kind = 'all' FOR UPDATE")
        wait_until(lambda: holder.execute(waiting).fetchone(), "a rebuild to begin")
        worker.kill()
    yield
    worker.start()


def can_sign_in(web: Web) -> bool:
    try:
        answer = HttpPlayer(web.url).submit("/accounts/login/", login="Ann", password=PASSWORD)
    except requests.RequestException:
        return False
    return answer.ok and bool(answer.history)


def moves_made(regulars: list[Regular]) -> Counter[type]:
    return Counter(type(regular) for regular in regulars for _ in list(regular.acknowledged))


def report(name: str, web: Web, regulars: list[Regular]) -> None:
    before = moves_made(regulars)
    time.sleep(FAULT_SECONDS)
    moves = moves_made(regulars) - before
    print(
        f"{name}: in {FAULT_SECONDS} s, {moves[Regular]} moves against Loretta and {moves[Couple]} "
        f"between people; sign-in works: {can_sign_in(web)}",
        flush=True,
    )


def lost_moves(postgres: Postgres, regulars: list[Regular]) -> int:
    """Each acknowledged move must be stored at the very place in its hand where it was made."""
    with psycopg.connect(postgres.url) as connection:
        stored = set(
            connection.execute(
                "SELECT game_id::text, hand.number, move.number, text "
                "FROM games_move AS move JOIN games_hand AS hand ON hand.id = hand_id"
            )
        )
    acknowledged = [move for regular in regulars for move in regular.acknowledged]
    lost = len(acknowledged) - len(set(acknowledged) & stored)
    print(f"{len(acknowledged):,} moves acknowledged, {lost} lost or doubled")
    return lost


def count(postgres: Postgres, rows: str) -> int:
    with psycopg.connect(postgres.url) as connection:
        return len(connection.execute(f"SELECT 1 FROM {rows}").fetchall())


def everyone_is_ranked(postgres: Postgres) -> bool:
    finished = count(postgres, "games_game WHERE finished_at IS NOT NULL AND kind = 'daily'")
    ranked = count(postgres, "games_standing JOIN games_board ON id = board_id AND kind = 'day'")
    return 0 < finished == ranked


def no_move_is_lost() -> bool:
    with (
        site_with_services(GIN_PROXY_COUNT="1") as (site, postgres, redis),
        site.web(workers=2) as web,
        site.service("worker") as worker,
        site.service("beat"),
    ):
        HttpPlayer(web.url).sign_up("Ann")
        closing_time = threading.Event()
        regulars = [Regular(web.url, number, closing_time) for number in range(PLAYERS)]
        regulars += [Couple(web.url, number, closing_time) for number in range(COUPLES)]
        for regular in regulars:
            regular.start()
        wait_until(lambda: count(postgres, "games_standing"), "the first result")
        faults = {
            "A web worker killed": web_worker_killed(web),
            "The Celery worker killed mid-task": celery_killed_mid_task(worker, postgres),
            "Redis stopped": stopped(redis),
            "Redis frozen": frozen(redis),
            "PostgreSQL stopped": stopped(postgres),
        }
        for name, fault in faults.items():
            with fault:
                report(name, web, regulars)
        report("All restored", web, regulars)
        closing_time.set()
        for regular in regulars:
            regular.join()
        # No page is read, so it is the workers that must have recovered.
        wait_until(lambda: everyone_is_ranked(postgres), "the leaderboards", seconds=180)
        statuses = Counter(status for regular in regulars for status in regular.statuses)
        print(f"Failed requests by status (0 is a dropped connection): {dict(statuses)}")
        print(site.run("ginsite audit"), end="")
        return lost_moves(postgres, regulars) == 0


if __name__ == "__main__":
    sys.exit(not all([no_move_is_lost(), no_game_is_lost()]))

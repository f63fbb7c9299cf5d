"""The leaderboards at 100,000 entries, on PostgreSQL: `python -m benchmarks.leaderboard`."""

import resource
import time

import psutil
from django.db import connection

from benchmarks.harness import Browser, throwaway_site
from tests.services.http_player import PASSWORD

# Made-up results, written straight to the tables: ranking does not read the moves.
_ENTER = """
    WITH users AS (
        INSERT INTO games_user (username, name_key, password, email, is_superuser, is_staff,
                                is_active, date_joined)
        SELECT 'p' || n, 'p' || n, '', '', false, false, true, now()
        FROM generate_series(%(first)s, %(last)s) AS n RETURNING id
    )
    INSERT INTO games_player (user_id, settings, muted, listed, seen_at)
    SELECT id, '{}', '[]', true, now() FROM users;

    CREATE TEMPORARY TABLE entrant AS
    SELECT id AS player_id, gen_random_uuid() AS game_id FROM games_player AS player
    WHERE NOT EXISTS (SELECT FROM games_attempt WHERE player_id = player.id);

    INSERT INTO games_game (id, kind, title, oklahoma, big_gin, target, set_aside, revision, moved,
                            hand_number, first_points, second_points, first_boxes, second_boxes,
                            resigned,
                            first_step, pace, stopped, started_at, played_at)
    SELECT game_id, 'daily', '', false, false, 100, false, 0, 0, 5, 0, 0, 0, 0, false,
           0, '', '', now(), now()
    FROM entrant;

    INSERT INTO games_chair (game_id, seat, player_id, level, version, hand_shown, stage, since,
                             assisted, "order", guest_name, face, said)
    SELECT game_id, seat, CASE seat WHEN 0 THEN player_id END, repeat('expert', seat),
           nullif(seat, 0), 5, 'game-over', 0, false, '', '', '', ''
    FROM entrant, generate_series(0, 1) AS seat;

    INSERT INTO games_attempt (contest_id, day_id, player_id, game_id, score, margins, ranked,
                               hidden)
    SELECT %(contest)s, %(day)s, player_id, game_id, 150 * (random() - random()),
           '[1, 2, 3, 4, 5]', true, false
    FROM entrant;
    DROP TABLE entrant;
    ANALYZE
"""


def measure(browser: Browser, first: int, last: int) -> None:
    from games.contests.daily import dates, days, upkeep
    from games.contests.services import settle_par
    from games.models import Board

    day = days.ensure_day(dates.today())
    settle_par(day)
    with connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0.5)")
        cursor.execute(
            _ENTER, {"first": first, "last": last, "day": day.date, "contest": day.contest_id}
        )
    # Twice, because a real rebuild has the last one's rows to delete.
    for _ in range(2):
        Board.objects.update(stamp="")
        start = time.perf_counter()
        upkeep.refresh_boards()
        seconds = time.perf_counter() - start
    print(f"{last:,} entries. Day, week and all time rebuilt in {seconds:.2f} s; {_memory()}")
    start = time.perf_counter()
    upkeep.refresh_boards()
    print(f"  A check that finds nothing new: {1000 * (time.perf_counter() - start):.0f} ms")
    for query in ("", f"?page={last // 50}", "?board=all"):
        url = f"/daily/leaderboard/{query}"
        assert 'class="own"' in browser.request(url)
        print(f"  {url:32} {browser.median_ms(url, 101):5.1f} ms")


def _memory() -> str:
    with connection.cursor() as cursor:
        (pid,) = cursor.execute("SELECT pg_backend_pid()").fetchone()
    ours = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    theirs = psutil.Process(pid).memory_info().rss / 2**20
    return f"peak {ours:.0f} MB here, and {theirs:.0f} MB in its PostgreSQL backend"


def main() -> None:
    browser = Browser()
    browser.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    measure(browser, 2, 1_000)
    measure(browser, 1_001, 100_000)


if __name__ == "__main__":
    with throwaway_site("postgres"):
        main()

"""The rating table at 100,000 players and at 1,000: `python -m benchmarks.rating_table`.

It runs on a throwaway PostgreSQL. The time is the CPU of this process and of its backend.
"""

from collections.abc import Callable
from functools import partial

import psutil
from django.db import connection

from benchmarks.harness import Browser, print_table, throwaway_site
from tests.services.http_player import PASSWORD

SIZES = (1_000, 100_000)
TIMES = 200

# Made-up ratings, all on the table, written straight to the tables.
_ADD = """
    WITH users AS (
        INSERT INTO games_user (username, name_key, password, email, is_superuser, is_staff,
                                is_active, date_joined)
        SELECT 'p' || n, 'p' || n, '', '', false, false, true, now()
        FROM generate_series(%(first)s, %(last)s) AS n RETURNING id
    ), players AS (
        INSERT INTO games_player (user_id, settings, muted, listed, seen_at)
        SELECT id, '{}', '[]', true, now() FROM users RETURNING id
    )
    INSERT INTO games_rating (player_id, mean, deviation, games, wins, played_at)
    SELECT id, 1500 + 120 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random()), 35, 100, 50,
           now()
    FROM players;

    UPDATE games_rating SET deviation = 35, games = 100, bucket = round(mean) - 69
    WHERE bucket IS NULL;
    DELETE FROM games_ratingbucket;
    INSERT INTO games_ratingbucket (points, players)
    SELECT bucket, count(*) FROM games_rating GROUP BY bucket;
    ANALYZE
"""


def lose_a_rated_game(browser: Browser) -> None:
    from games.models import Game

    browser.submit("/", rated="on")
    game = Game.objects.get(finished_at=None)
    browser.submit(game.get_absolute_url(), do="resign", revision=str(game.revision))


def milliseconds(act: Callable[[], object], times: int) -> float:
    act()
    with connection.cursor() as cursor:
        (pid,) = cursor.execute("SELECT pg_backend_pid()").fetchone()
    processes = psutil.Process(), psutil.Process(pid)
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    for _ in range(times):
        act()
    return 1000 * (sum(sum(process.cpu_times()[:2]) for process in processes) - before) / times


def measure(browser: Browser, first: int, last: int) -> dict[str, float]:
    from games.models import Rating
    from games.people.ratings.table import PAGE_SIZE, RatingTable

    with connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0.5)")
        cursor.execute(_ADD, {"first": first, "last": last})
    own_page = RatingTable().page_of(Rating.objects.get(player__user__username="Ann"))
    assert 'class="own"' in browser.request(f"/ratings/?page={own_page}")
    pages = {
        "The first page": "/ratings/",
        "The middle page, where most ratings tie": f"/ratings/?page={last // PAGE_SIZE // 2}",
        "The last page": f"/ratings/?page={last // PAGE_SIZE}",
        "The page with your place": f"/ratings/?page={own_page}",
        "A player's page, with their rank": "/players/Ann/",
    }
    times = {
        name: milliseconds(partial(browser.request, url), TIMES) for name, url in pages.items()
    }
    times["Starting and resigning a rated game, with the pages between"] = milliseconds(
        partial(lose_a_rated_game, browser), 20
    )
    return times


def main() -> None:
    browser = Browser()
    browser.submit("/accounts/signup/", username="Ann", password1=PASSWORD, password2=PASSWORD)
    lose_a_rated_game(browser)
    small, large = measure(browser, 2, SIZES[0]), measure(browser, SIZES[0] + 1, SIZES[1])
    print_table(
        ["", *(f"{size:,} players" for size in SIZES), "Ratio"],
        [
            (name, f"{small[name]:.1f} ms", f"{ms:.1f} ms", f"{ms / small[name]:.2f}")
            for name, ms in large.items()
        ],
    )


if __name__ == "__main__":
    with throwaway_site("postgres"):
        main()

"""The site behind a real PgBouncer in transaction mode."""

import pytest

from tests.services.http_player import HttpPlayer, next_to_move, seat_together
from tests.services.servers import PGBOUNCER, PgBouncer, Postgres, postgres_tool, scratch_folder
from tests.services.site import Site

pytestmark = pytest.mark.skipif(
    not (postgres_tool("initdb") and PGBOUNCER),
    reason="These tests need PostgreSQL and PgBouncer: apt install postgresql pgbouncer",
)


@pytest.fixture(scope="module")
def pooled():
    with scratch_folder() as folder:
        postgres = Postgres(folder)
        # Django then has to set its own zone, and that must hold in every session.
        postgres.command += ["-c", "timezone=Asia/Tokyo"]
        with postgres, PgBouncer(folder, postgres) as pooler:
            yield (
                Site(folder, DATABASE_URL=pooler.url, GIN_DIRECT_DATABASE_URL=postgres.url),
                postgres,
            )


def test_people_play_and_the_commands_work(pooled):
    site, _ = pooled
    with site.web() as web:
        ann, bob = HttpPlayer(web.url), HttpPlayer(web.url)
        ann.sign_up("Ann")
        ann.start("/daily/")
        ann.play_to_the_end()
        assert "<bdi>Ann</bdi>" in ann.get("/daily/leaderboard/").text
        seat_together(ann, bob)
        for _ in range(6):
            next_to_move(ann, bob).step()
        assert len(ann.get("/accounts/export.json").json()["games"]) == 2
    assert "ERROR" not in web.log.read_text()
    assert "No faults in 2 games" in site.run("ginsite audit")
    assert '"username": "Ann"' in site.run("ginsite dumpdata games")


def test_statements_are_prepared_only_in_a_session_of_our_own(pooled):
    site, postgres = pooled
    ask = """
from django.db import connection
cursor = connection.cursor()
question = "SELECT current_setting('TimeZone'), count(*) > 0 FROM pg_prepared_statements"
print(*set([cursor.execute(question).fetchone() for _ in range(8)][2:]))
"""
    assert site.python(ask) == "('UTC', False)"
    assert site.python(ask, DATABASE_URL=postgres.url) == "('UTC', True)"


def test_a_backup_goes_round_the_pooler_and_never_through_it(pooled):
    site, _ = pooled
    assert "Saved" in site.run("ginsite backup")
    with pytest.raises(RuntimeError, match="Set GIN_DIRECT_DATABASE_URL"):
        site.run("ginsite backup", GIN_DIRECT_DATABASE_URL="")
    assert "behind a pooler" in site.run("ginsite check --deploy 2>&1", GIN_DIRECT_DATABASE_URL="")

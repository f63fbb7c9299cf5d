"""`ginsite prepare` is stopped at every point in turn, and run again each time."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations import RunPython, RunSQL
from django.db.migrations.executor import MigrationExecutor
from django.db.transaction import TransactionManagementError

from tests.games.upgrade.databases import connected_to
from tests.games.upgrade.promises import (
    FACTS,
    PLAYERS,
    assert_same_exports,
    assert_same_figures,
    audit,
    recorded,
)

pytestmark = pytest.mark.postgres
DATA_STEPS = (RunPython, RunSQL)


class StoppedError(Exception):
    pass


class Stops(list):
    """The points at which a run has been stopped. Each stops only one."""

    def once(self, *point):
        if point not in self:
            self.append(point)
            raise StoppedError


def unapplied():
    executor = MigrationExecutor(connection)
    return [
        migration for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())
    ]


def stop_after_each_migration(monkeypatch, stops):
    apply = MigrationExecutor.apply_migration

    def apply_and_stop(executor, state, migration, **options):
        state = apply(executor, state, migration, **options)
        stops.once(migration)
        return state

    monkeypatch.setattr(MigrationExecutor, "apply_migration", apply_and_stop)
    return [(migration,) for migration in unapplied()]


def stop_inside_each_data_step(monkeypatch, stops):
    """Once after its first write, and once with all its work done but not yet committed."""
    steps = [
        step
        for migration in unapplied()
        for step in migration.operations
        if isinstance(step, DATA_STEPS)
    ]
    for step in steps:
        monkeypatch.setattr(step, "database_forwards", stopping(step, stops))
    return [(step, "end") for step in steps]


def stopping(step, stops):
    forwards = step.database_forwards

    def stop_after_a_write(execute, sql, *rest):
        result = execute(sql, *rest)
        if not sql.lstrip().upper().startswith(("SELECT", "SAVEPOINT", "RELEASE")):
            stops.once(step, "first write")
        return result

    def run(*arguments):
        with connection.execute_wrapper(stop_after_a_write):
            forwards(*arguments)
        stops.once(step, "end")

    return run


def tables():
    """Each one's columns, indexes and size. Ids differ: PostgreSQL never takes one back."""
    look = connection.introspection
    with connection.cursor() as cursor:
        return {
            table: (
                [column.name for column in look.get_table_description(cursor, table)],
                sorted(look.get_constraints(cursor, table)),
                cursor.execute(f"SELECT COUNT(*) FROM {table}").fetchone(),
            )
            for table in look.table_names(cursor)
        }


@pytest.mark.slow
@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("arrange", [stop_after_each_migration, stop_inside_each_data_step])
def test_an_interrupted_upgrade_is_run_again_to_the_same_result(
    arrange, new_database, released, upgraded, monkeypatch
):
    with connected_to(upgraded):
        uninterrupted = tables()
    with connected_to(database := new_database(released)):
        points = arrange(monkeypatch, stops := Stops())
        prepare_until_done(database, stops)
        assert points
        assert set(points) <= set(stops)
        assert tables() == uninterrupted
        assert audit() == FACTS["audit"]
        for player in PLAYERS:
            assert_same_exports(player)
            assert_same_figures(player, recorded("figures")[player])


def prepare_until_done(database, stops):
    while True:
        earlier = len(stops)
        try:
            with connected_to(database):
                return call_command("prepare")
        # On SQLite, Django may meet the broken transaction as it tidies up, and report that.
        except (StoppedError, TransactionManagementError):
            if len(stops) == earlier:
                raise

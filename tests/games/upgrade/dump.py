"""A release's database as text, which loads into SQLite or PostgreSQL.

Each table is a paragraph: a line with its model and columns, then a JSON list for each row.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.apps import apps as installed
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

RELEASE_1, RELEASE_2 = (Path(__file__).parent / name for name in ("release1", "release2"))
DUMP = "database.txt"
MIGRATIONS = "migrations"
# A line for each move would be most of the file, so a hand's moves share one.
MOVES = "moves"

Row = dict[str, Any]


def write(release: Path) -> None:
    tables = {MIGRATIONS: list(MigrationRecorder(connection).migration_qs.values("app", "name"))}
    for model in installed.get_models(include_auto_created=True):
        tables[model._meta.label] = list(model._base_manager.order_by("pk").values())
    tables[MOVES] = _by_hand(tables.pop("games.Move"))
    paragraphs = (_paragraph(name, rows) for name, rows in tables.items() if rows)
    (release / DUMP).write_text("\n".join(paragraphs))


def read(release: Path) -> dict[str, list[Row]]:
    tables = {}
    for paragraph in (release / DUMP).read_text().split("\n\n"):
        heading, *lines = paragraph.splitlines()
        name, *columns = heading.split()
        tables[name] = [dict(zip(columns, json.loads(line), strict=True)) for line in lines]
    return tables


def load(release: Path) -> Apps:
    """Fills an empty database, and returns that release's models."""
    tables = read(release)
    migrations = [(row["app"], row["name"]) for row in tables.pop(MIGRATIONS)]
    apps = MigrationExecutor(connection).migrate(migrations).apps
    tables["games.Move"] = [
        {"hand_id": row["hand_id"], "number": number, "text": text}
        for row in tables.pop(MOVES)
        for number, text in enumerate(row["texts"].split(", "), start=1)
    ]
    with transaction.atomic():
        for name, rows in tables.items():
            insert(apps, name, rows)
        reset_sequences(apps)
    return apps


def insert(apps: Apps, name: str, rows: Iterable[Row]) -> None:
    model = apps.get_model(name)
    if model._meta.parents:
        # Its parent's rows are in the dump too.
        for row in rows:
            model(**row).save_base(raw=True)
    else:
        model._base_manager.bulk_create((model(**row) for row in rows), batch_size=500)


def reset_sequences(apps: Apps) -> None:
    """Rows that came with their own ids leave PostgreSQL's counters behind."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)


def _by_hand(moves: list[Row]) -> list[Row]:
    texts = defaultdict(list)
    for move in sorted(moves, key=lambda move: (move["hand_id"], move["number"])):
        texts[move["hand_id"]].append(move["text"])
    return [{"hand_id": hand, "texts": ", ".join(each)} for hand, each in texts.items()]


def _paragraph(name: str, rows: list[Row]) -> str:
    lines = (json.dumps([*row.values()], default=str, separators=(",", ":")) for row in rows)
    return "\n".join([" ".join([name, *rows[0]]), *lines, ""])

"""Makes each day a contest, against the Expert that it began with."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import OuterRef, Subquery
from django.utils import timezone

CASCADE, PROTECT = django.db.models.deletion.CASCADE, django.db.models.deletion.PROTECT
MOVED = ("seed", "decks", "par", "closed_at")


def midnight(on: date) -> datetime:
    return datetime.combine(on, time(), timezone.get_default_timezone()).astimezone(UTC)


def make_contests(apps: Any, schema_editor: Any) -> None:
    days, contests, attempts, boards = (
        apps.get_model("games", name).objects for name in ("Day", "Contest", "Attempt", "Board")
    )
    for day in days.order_by("date"):
        contest = contests.create(
            **{name: getattr(day, name) for name in MOVED},
            opens_at=midnight(day.date),
            closes_at=midnight(day.date + timedelta(days=1)) + timedelta(hours=1),
        )
        days.filter(date=day.date).update(contest=contest)
        boards.filter(kind="day", date=day.date).update(contest=contest)
    attempts.update(contest=Subquery(days.filter(date=OuterRef("day")).values("contest")))
    if schema_editor.connection.vendor == "postgresql":
        # It will not alter a table while checks of its foreign keys are still to come.
        schema_editor.execute("SET CONSTRAINTS ALL IMMEDIATE")


class Migration(migrations.Migration):
    dependencies = [("games", "0008_either_seat")]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seed", models.CharField(max_length=64)),
                ("decks", models.JSONField()),
                ("level", models.CharField(default="expert", max_length=10)),
                ("version", models.PositiveSmallIntegerField(default=1)),
                ("par", models.JSONField(blank=True, null=True)),
                ("opens_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.AddField(
            "day", "contest", models.OneToOneField("games.contest", CASCADE, null=True)
        ),
        migrations.AddField(
            "attempt",
            "contest",
            models.ForeignKey("games.contest", PROTECT, related_name="attempts", null=True),
        ),
        migrations.AddField(
            "board",
            "contest",
            models.OneToOneField("games.contest", CASCADE, null=True, blank=True),
        ),
        migrations.RunPython(make_contests),
        *[migrations.RemoveField("day", name) for name in MOVED],
        migrations.AlterField(
            "day", "contest", models.OneToOneField("games.contest", CASCADE, parent_link=True)
        ),
        migrations.AlterField(
            "attempt",
            "contest",
            models.ForeignKey("games.contest", PROTECT, related_name="attempts"),
        ),
        migrations.AlterField(
            "attempt",
            "day",
            models.ForeignKey("games.day", PROTECT, related_name="+", null=True, blank=True),
        ),
        migrations.RemoveConstraint("attempt", "one_attempt_a_day"),
        migrations.AddConstraint(
            "attempt",
            models.UniqueConstraint(fields=("player", "contest"), name="one_attempt_each"),
        ),
        migrations.AlterField("board", "date", models.DateField(blank=True, null=True)),
        migrations.AlterField(
            "board",
            "kind",
            models.CharField(
                choices=[
                    ("contest", "Contest"),
                    ("day", "Day"),
                    ("week", "Week"),
                    ("all", "All Time"),
                    ("closed", "Closed Days"),
                ],
                default="contest",
                max_length=10,
            ),
        ),
    ]

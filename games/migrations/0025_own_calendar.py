"""A date is open from its start at UTC+14 until an hour after its end at UTC−12."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

from django.db import migrations, models
from django.db.models import Q
from django.utils import timezone


def widen_hours(apps: Any, schema_editor: Any) -> None:
    """A day whose time is up keeps its hours, since its cards have been shown."""
    days, contests, games = (
        apps.get_model("games", name).objects for name in ("Day", "Contest", "Game")
    )
    to_come = days.filter(contest__closed_at=None, contest__closes_at__gt=timezone.now())
    for on, contest_id in list(to_come.values_list("date", "contest")):
        start = datetime.combine(on, time(), UTC)
        opens_at, closes_at = start - timedelta(hours=14), start + timedelta(hours=24 + 13)
        contests.filter(pk=contest_id).update(opens_at=opens_at, closes_at=closes_at)
        on_its_cards = games.filter(Q(day=on) | Q(source__game__day=on))
        on_its_cards.exclude(secret_until=None).update(secret_until=closes_at)


class Migration(migrations.Migration):
    dependencies = [("games", "0024_notices")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("club", "founded_on", models.DateField()),
                migrations.AlterField("club", "open_from", models.DateField(db_index=True)),
            ]
        ),
        migrations.RunPython(widen_hours, migrations.RunPython.noop),
    ]

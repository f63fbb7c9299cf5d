"""Every board stores what it was ranked from and whether it is final, in place of a queue."""

from datetime import timedelta
from typing import Any

from django.db import migrations, models
from django.db.models import F, Max


def mark_final(apps: Any, schema_editor: Any) -> None:
    """A board that was waiting for a rebuild stays open, and so gets one."""
    boards, days = (apps.get_model("games", name).objects for name in ("Board", "Day"))
    pending = set(apps.get_model("games", "PendingRebuild").objects.values_list("day", flat=True))
    closed = boards.filter(contest__closed_at__isnull=False)
    closed.exclude(date__in=pending).update(is_final=True)
    boards.filter(period__end__lt=F("period__club__open_from")).update(is_final=True)
    if last := days.exclude(contest__closed_at=None).aggregate(last=Max("date"))["last"]:
        weeks = boards.filter(kind="week", date__lte=last - timedelta(days=6))
        mondays = {on - timedelta(days=on.weekday()) for on in pending}
        weeks.exclude(date__in=mondays).update(is_final=True)
    # Without its stamp, the sum of the closed days would be added up again from the first.
    ids = list(closed.filter(kind="day").values_list("pk", flat=True))
    stamp = f"{len(ids)} {sum(ids)} {sum(pk * pk % 1_000_003 for pk in ids)} 0"
    boards.filter(kind="closed").update(stamp=stamp)


class Migration(migrations.Migration):
    dependencies = [("games", "0022_no_latchkey")]

    operations = [
        migrations.RemoveField("club", "revision"),
        migrations.RemoveField("period", "stamp"),
        migrations.RenameField("board", "changed_at", "checked_at"),
        migrations.AddField("board", "stamp", models.TextField(blank=True)),
        migrations.AddField("board", "revision", models.PositiveIntegerField(default=0)),
        migrations.AddField("board", "is_final", models.BooleanField(default=False)),
        migrations.RunPython(mark_final, migrations.RunPython.noop),
        migrations.DeleteModel("PendingRebuild"),
    ]

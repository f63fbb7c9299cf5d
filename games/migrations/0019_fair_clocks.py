from typing import Any

from django.db import migrations, models


def note_who_has_come(apps: Any, schema_editor: Any) -> None:
    """Marks both seats wherever both have moved, which takes at most three moves of a hand.

    The others are marked by their next visit. A call of time on one of those is void.
    """
    games, moves = (apps.get_model("games", name).objects for name in ("Game", "Move"))
    between_people = games.exclude(pace="")
    third_move = moves.filter(hand__game=models.OuterRef("pk"), number=3)
    under_way = between_people.filter(models.Exists(third_move) | models.Q(hand_number__gt=1))
    apps.get_model("games", "Chair").objects.filter(game__in=under_way).update(has_come=True)
    between_people.filter(finished_at=None, chairs__has_come=False).update(time_called_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_rush_hour"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="game",
            name="games_with_time_called",
        ),
        migrations.AddField(
            model_name="chair",
            name="has_come",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="chair",
            name="mail_failures",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="chair",
            name="rating_held",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="caller_seen_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="served_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished_at", None), ("time_called_at__isnull", False)),
                fields=["time_called_at"],
                name="games_running_out_of_time",
            ),
        ),
        migrations.RunPython(note_who_has_come, migrations.RunPython.noop),
    ]

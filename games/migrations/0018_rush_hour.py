import uuid
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

from games.models.likeness import likeness


def note_likenesses(apps: Any, editor: Any) -> None:
    """Where several names look alike all are kept, and the oldest keeps new ones away."""
    newest_first = apps.get_model("games", "User").objects.order_by("-pk")
    oldest = {likeness(name): pk for pk, name in newest_first.values_list("pk", "username")}
    with editor.connection.cursor() as cursor:
        cursor.executemany("UPDATE games_user SET likeness = %s WHERE id = %s", oldest.items())


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_chairs_opposite_people"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="latchkey",
            field=models.CharField(
                blank=True, editable=False, max_length=64, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="latchkey_until",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="likeness",
            field=models.TextField(blank=True, editable=False, null=True, unique=True),
        ),
        migrations.CreateModel(
            name="Export",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("extension", models.CharField(max_length=4)),
                ("asked_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("touched_at", models.DateTimeField(blank=True, null=True)),
                ("percent", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exports",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ExportPart",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("data", models.BinaryField()),
                (
                    "export",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="parts",
                        to="games.export",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="export",
            constraint=models.UniqueConstraint(
                fields=("player", "extension"), name="one_export_of_each_kind"
            ),
        ),
        migrations.RunPython(note_likenesses),
    ]

from typing import Any

from django.db import migrations, models


def keep_latest_faces(apps: Any, schema_editor: Any) -> None:
    """Gives each player the face that they last sat down with."""
    seated = apps.get_model("games", "Chair").objects.filter(face__gt="")
    latest = seated.filter(player=models.OuterRef("pk")).order_by("-pk").values("face")[:1]
    players = apps.get_model("games", "Player").objects.filter(pk__in=seated.values("player"))
    players.update(face=models.Subquery(latest))


class Migration(migrations.Migration):
    dependencies = [("games", "0026_table_after_ten")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="face",
            field=models.CharField(blank=True, db_default="", default="", max_length=2),
        ),
        migrations.RunPython(keep_latest_faces, migrations.RunPython.noop),
    ]

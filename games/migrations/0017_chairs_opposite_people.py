"""Finds a player's games against people without reading those against Loretta."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0016_puzzles")]

    operations = [
        migrations.AddIndex(
            "chair",
            models.Index(
                fields=["player", "game"],
                condition=models.Q(face__gt=""),
                name="chairs_opposite_people",
            ),
        )
    ]

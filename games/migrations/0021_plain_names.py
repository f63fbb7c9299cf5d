"""Renames models and columns. Seats are first and second, and any feature may add a kind."""

from django.db import migrations, models

SEATS = [(0, "First"), (1, "Second")]
SEAT_COLUMNS = {"game": ("points", "boxes"), "hand": ("score", "dealt_count")}


class Migration(migrations.Migration):
    dependencies = [("games", "0020_club_memory")]

    operations = [
        *(
            migrations.RenameField(model, f"{old}_{column}", f"{new}_{column}")
            for model, columns in SEAT_COLUMNS.items()
            for column in columns
            for old, new in (("your", "first"), ("her", "second"))
        ),
        migrations.AlterModelTable("move", "games_move"),
        migrations.RenameModel("Move", "StoredMove"),
        migrations.RenameModel("Go", "LessonAttempt"),
        migrations.RenameModel("Receipt", "IdempotencyKey"),
        migrations.RenameModel("Rung", "RatingBucket"),
        migrations.RemoveIndex("rating", "rating_table"),
        migrations.RemoveIndex("rating", "rating_table_by_age"),
        migrations.RenameField("rating", "rung", "bucket"),
        migrations.AddIndex(
            "rating",
            models.Index(
                fields=["-bucket", "player"],
                condition=models.Q(bucket__isnull=False),
                name="rating_table",
            ),
        ),
        migrations.AddIndex(
            "rating",
            models.Index(
                fields=["played_at"],
                condition=models.Q(bucket__isnull=False),
                name="rating_table_by_age",
            ),
        ),
        # The database is the same after these, and SQLite would copy whole tables for them.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField("game", "kind", models.CharField(max_length=10)),
                *(
                    migrations.AlterField(
                        model, name, models.SmallIntegerField(choices=SEATS, null=True, blank=True)
                    )
                    for model, name in (("game", "awaits"), ("game", "winner"), ("hand", "winner"))
                ),
                *(
                    migrations.AlterField(model, name, models.SmallIntegerField(choices=SEATS))
                    for model, name in (("hand", "dealer"), ("review", "seat"), ("share", "seat"))
                ),
                migrations.AlterField(
                    "lessonattempt",
                    "game",
                    models.OneToOneField(
                        "games.game",
                        models.CASCADE,
                        related_name="lesson_attempt",
                        primary_key=True,
                        serialize=False,
                    ),
                ),
            ]
        ),
    ]

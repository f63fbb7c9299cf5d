"""Lets each seat of a hand have its own review and its own link. Those stored are the first's."""

import django.db.models.deletion
from django.db import migrations, models

COLUMNS = "hand_id, version, result, deal, draws, decisions, counted, lost, errors, verdicts"
COPY_REVIEWS = (
    f"INSERT INTO games_review (seat, {COLUMNS}) SELECT 0, {COLUMNS} FROM games_oldreview"
)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_chairs")]

    operations = [
        # The hand was the primary key, which cannot be altered in place.
        migrations.RenameModel("Review", "OldReview"),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        related_query_name="review",
                        to="games.hand",
                    ),
                ),
                ("seat", models.SmallIntegerField(default=0)),
                ("version", models.CharField(max_length=40)),
                ("result", models.SmallIntegerField()),
                ("deal", models.FloatField()),
                ("draws", models.FloatField()),
                ("decisions", models.FloatField()),
                ("counted", models.PositiveSmallIntegerField()),
                ("lost", models.FloatField()),
                ("errors", models.JSONField()),
                ("verdicts", models.JSONField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("hand", "seat"), name="one_review_a_seat")
                ]
            },
        ),
        migrations.RunSQL(COPY_REVIEWS),
        migrations.DeleteModel("OldReview"),
        migrations.AddField("share", "seat", models.SmallIntegerField(default=0)),
        migrations.AlterField(
            "share",
            "hand",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="shares",
                related_query_name="share",
                to="games.hand",
            ),
        ),
        migrations.AddConstraint(
            "share", models.UniqueConstraint(fields=("hand", "seat"), name="one_link_a_seat")
        ),
    ]

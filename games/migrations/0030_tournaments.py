import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0029_latest_hands"),
    ]

    operations = [
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.CharField(max_length=200)),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("walk_in", models.CharField(blank=True, max_length=30)),
                (
                    "attendance",
                    models.CharField(
                        choices=[
                            ("entered", "not checked in"),
                            ("present", "checked in"),
                            ("away", "away"),
                            ("withdrawn", "withdrawn"),
                            ("removed", "withdrawn"),
                        ],
                        default="present",
                        max_length=10,
                    ),
                ),
                ("checked_in_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("lot", models.PositiveIntegerField()),
                ("rank", models.PositiveSmallIntegerField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("table", models.PositiveSmallIntegerField()),
                (
                    "won",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("first", "First"),
                            ("second", "Second"),
                            ("neither", "Neither"),
                            ("void", "Void"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "basis",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("play", "Play"),
                            ("forfeit", "Forfeit"),
                            ("ruling", "Ruling"),
                            ("correction", "Correction"),
                        ],
                        max_length=10,
                    ),
                ),
                ("first_points", models.PositiveSmallIntegerField(default=0)),
                ("second_points", models.PositiveSmallIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "format",
                    models.CharField(
                        choices=[("round-robin", "Round robin"), ("swiss", "Swiss")], max_length=12
                    ),
                ),
                ("rounds", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("hands", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "pace",
                    models.CharField(
                        choices=[("relaxed", "Relaxed"), ("live", "Live")], max_length=10
                    ),
                ),
                ("has_real_cards", models.BooleanField(default=False)),
                ("starts_at", models.DateTimeField()),
                ("zone", models.CharField(max_length=64)),
                ("local_date", models.DateField()),
                ("local_time", models.TimeField()),
                ("repeats", models.BooleanField(default=False)),
                ("series", models.UUIDField(default=uuid.uuid4)),
                ("is_check_in_open", models.BooleanField(default=False)),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("round_began_at", models.DateTimeField(blank=True, null=True)),
                ("next_round_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, db_index=True, null=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "changed_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
            ],
        ),
        migrations.AddField(
            model_name="club",
            name="note",
            field=models.CharField(blank=True, db_default="", default="", max_length=500),
        ),
        migrations.AddField(
            model_name="club",
            name="season_end",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="club",
            name="season_start",
            field=models.DateField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="is_refereed",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="membership",
            name="is_deputy",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AlterField(
            model_name="game",
            name="stopped",
            field=models.CharField(
                blank=True,
                choices=[
                    ("time", "Time was called, and ran out"),
                    ("early", "It was left before both had moved"),
                    ("absent", "The player whose seek it was did not come"),
                    ("one-player", "Signing in put one player in both seats"),
                    ("deserted", "Time ran out on one player, and the other never came"),
                    ("decided", "A tournament’s organiser stopped it"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finished_at", None), ("is_refereed", True)),
                fields=["pace"],
                name="refereed_games",
            ),
        ),
        migrations.AddField(
            model_name="announcement",
            name="by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="announcements",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="entries",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="announcement",
            name="first",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.entrant",
            ),
        ),
        migrations.AddField(
            model_name="announcement",
            name="second",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.entrant",
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="first",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.entrant"
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="game",
            field=models.OneToOneField(
                blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, to="games.game"
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="reported_by",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.entrant",
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="second",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.entrant",
            ),
        ),
        migrations.AddField(
            model_name="tournament",
            name="club",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tournaments",
                to="games.club",
            ),
        ),
        migrations.AddField(
            model_name="pairing",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pairings",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="games.tournament",
            ),
        ),
        migrations.AddField(
            model_name="announcement",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="announcements",
                to="games.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="pairing",
            index=models.Index(
                condition=models.Q(("won", "")), fields=["tournament"], name="open_pairings"
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "table"), name="tables_are_numbered"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "player"), name="an_entrant_once"
            ),
        ),
    ]

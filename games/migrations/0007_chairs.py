"""Gives each seat a row: the game's player in the first, and its Loretta in the second."""

import django.db.models.deletion
from django.db import migrations, models

import games.models.chairs

SEAT_THEM = """
    INSERT INTO games_chair
        (game_id, seat, player_id, level, version, hand_shown, stage, since, assisted, "order")
    SELECT id, 0, player_id, '', CAST(NULL AS INTEGER), hand_number, stage, revision, assisted, ''
    FROM games_game
    UNION ALL
    SELECT id, 1, NULL, level, 1, 1, 'playing', 0, FALSE, '' FROM games_game
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0006_exact_standings")]

    operations = [
        migrations.CreateModel(
            name="Chair",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chairs",
                        to="games.game",
                    ),
                ),
                ("seat", models.SmallIntegerField(choices=[(0, "First"), (1, "Second")])),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=games.models.chairs.leave_table,
                        related_name="chairs",
                        to="games.player",
                    ),
                ),
                ("level", models.CharField(blank=True, max_length=10)),
                ("version", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("hand_shown", models.PositiveSmallIntegerField(default=1)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("playing", "Playing"),
                            ("layoff", "Layoff"),
                            ("hand-over", "Hand Over"),
                            ("game-over", "Game Over"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                ("since", models.PositiveIntegerField(default=0)),
                ("assisted", models.BooleanField(default=False)),
                ("order", models.CharField(blank=True, max_length=50)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "seat"), name="one_chair_a_seat"),
                    models.UniqueConstraint(fields=("player", "game"), name="one_seat_a_player"),
                    models.CheckConstraint(
                        condition=models.Q(level="", version=None)
                        | ~models.Q(level="") & models.Q(version__isnull=False, player=None),
                        name="a_chair_holds_a_player_or_loretta",
                    ),
                ],
            },
        ),
        migrations.RunSQL(SEAT_THEM),
        migrations.RemoveIndex("game", "games_by_player"),
        migrations.RemoveField("game", "player"),
        migrations.RemoveField("game", "level"),
        migrations.RemoveField("game", "loretta_version"),
        migrations.RemoveField("game", "stage"),
        migrations.RemoveField("game", "assisted"),
        migrations.AddField("game", "moved", models.PositiveIntegerField(default=0)),
        migrations.AlterField(
            "game",
            "kind",
            models.CharField(
                choices=[
                    ("game", "Game"),
                    ("practice", "Practice"),
                    ("daily", "Today's deal"),
                    ("contest", "Contest"),
                    ("friend", "Between people"),
                ],
                default="game",
                max_length=10,
            ),
        ),
        migrations.AddField(
            "player",
            "games",
            models.ManyToManyField(
                related_name="players",
                related_query_name="player",
                through="games.Chair",
                to="games.game",
            ),
        ),
    ]

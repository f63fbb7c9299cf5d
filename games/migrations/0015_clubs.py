"""Clubs, with their members, events and tables."""

import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.play


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_lessons"),
    ]

    operations = [
        migrations.CreateModel(
            name="Club",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "token",
                    models.CharField(
                        default=games.models.play.new_token, max_length=32, unique=True
                    ),
                ),
                ("size", models.PositiveSmallIntegerField(default=1)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("founded_on", models.DateField(default=django.utils.timezone.localdate)),
                (
                    "open_from",
                    models.DateField(db_index=True, default=django.utils.timezone.localdate),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "contest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="games.contest",
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("zone", models.CharField(max_length=64)),
            ],
            bases=("games.contest",),
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_organiser", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Period",
            fields=[
                (
                    "board",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="games.board",
                    ),
                ),
                (
                    "span",
                    models.CharField(
                        choices=[("day", "Day"), ("week", "Week"), ("month", "Month")], max_length=5
                    ),
                ),
                ("start", models.DateField()),
                ("end", models.DateField()),
                ("stamp", models.CharField(blank=True, max_length=80)),
            ],
            bases=("games.board",),
        ),
        migrations.CreateModel(
            name="Removal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("removed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="attempt",
            name="withdrawn_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="board",
            name="kind",
            field=models.CharField(
                choices=[
                    ("contest", "Contest"),
                    ("club", "Club"),
                    ("day", "Day"),
                    ("week", "Week"),
                    ("all", "All Time"),
                    ("closed", "Closed Days"),
                ],
                default="contest",
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="contest",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["closes_at"],
                name="contests_to_close",
            ),
        ),
        migrations.AddConstraint(
            model_name="club",
            constraint=models.CheckConstraint(
                condition=models.Q(("size__lte", 500)), name="a_club_has_a_limit"
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="club",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="events", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to="games.club",
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="period",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="periods",
                to="games.club",
            ),
        ),
        migrations.AddField(
            model_name="removal",
            name="club",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="removals",
                to="games.club",
            ),
        ),
        migrations.AddField(
            model_name="removal",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="removals",
                to="games.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="a_member_once"),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_organiser", True)), fields=("club",), name="one_organiser"
            ),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=models.UniqueConstraint(
                fields=("club", "span", "end"), name="one_table_a_period"
            ),
        ),
        migrations.AddConstraint(
            model_name="removal",
            constraint=models.UniqueConstraint(fields=("club", "player"), name="removed_once"),
        ),
    ]

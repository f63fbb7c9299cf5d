import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.play
import games.models.players


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("key", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("used", models.PositiveIntegerField(default=0)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Day",
            fields=[
                ("date", models.DateField(primary_key=True, serialize=False)),
                ("seed", models.CharField(max_length=64)),
                ("decks", models.JSONField()),
                ("par", models.JSONField(blank=True, null=True)),
                ("closed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("game", "Game"),
                            ("practice", "Practice"),
                            ("daily", "Today's deal"),
                        ],
                        default="game",
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=80)),
                ("level", models.CharField(max_length=10)),
                ("loretta_version", models.CharField(max_length=40)),
                ("oklahoma", models.BooleanField(default=False)),
                ("big_gin", models.BooleanField(default=False)),
                ("target", models.PositiveSmallIntegerField(default=100)),
                ("length", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("day", models.DateField(blank=True, null=True)),
                ("secret_until", models.DateTimeField(blank=True, null=True)),
                ("set_aside", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("hand_number", models.PositiveSmallIntegerField(default=1)),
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
                ("assisted", models.BooleanField(default=False)),
                ("your_points", models.PositiveSmallIntegerField(default=0)),
                ("her_points", models.PositiveSmallIntegerField(default=0)),
                ("your_boxes", models.PositiveSmallIntegerField(default=0)),
                ("her_boxes", models.PositiveSmallIntegerField(default=0)),
                (
                    "winner",
                    models.SmallIntegerField(
                        blank=True, choices=[(0, "You"), (1, "Loretta")], null=True
                    ),
                ),
                ("resigned", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=30,
                        unique=True,
                        validators=[games.models.players.validate_name],
                        verbose_name="name",
                    ),
                ),
                ("name_key", models.TextField(editable=False, unique=True)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            options={
                "verbose_name": "user",
                "verbose_name_plural": "users",
                "abstract": False,
            },
            managers=[
                ("objects", games.models.players.Users()),
            ],
        ),
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("day", "Day"),
                            ("week", "Week"),
                            ("all", "All Time"),
                            ("closed", "Closed Days"),
                        ],
                        max_length=10,
                    ),
                ),
                ("date", models.DateField()),
                ("size", models.PositiveIntegerField(default=0)),
                ("par", models.IntegerField(default=0)),
                ("scores", models.JSONField(default=list)),
                ("hand_means", models.JSONField(default=list)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "date"), name="one_board_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("deck", models.CharField(max_length=155)),
                ("dealer", models.SmallIntegerField(choices=[(0, "You"), (1, "Loretta")])),
                ("salt", models.CharField(default=games.models.play.new_salt, max_length=32)),
                ("your_score", models.PositiveSmallIntegerField(default=0)),
                ("her_score", models.PositiveSmallIntegerField(default=0)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("knock", "knock"),
                            ("undercut", "undercut"),
                            ("gin", "gin"),
                            ("big-gin", "big-gin"),
                            ("dead", "dead"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "winner",
                    models.SmallIntegerField(
                        blank=True, choices=[(0, "You"), (1, "Loretta")], null=True
                    ),
                ),
                ("points", models.PositiveSmallIntegerField(default=0)),
                ("knocker_count", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("your_dealt_count", models.PositiveSmallIntegerField()),
                ("her_dealt_count", models.PositiveSmallIntegerField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="source",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="replays",
                to="games.hand",
            ),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("text", models.CharField(max_length=10)),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.hand",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PendingRebuild",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "day",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to="games.day"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("settings", models.JSONField(blank=True, default=dict)),
                (
                    "listed",
                    models.BooleanField(default=True, verbose_name="on the public leaderboards"),
                ),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="games",
                to="games.player",
            ),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("score", models.SmallIntegerField(blank=True, null=True)),
                ("margins", models.JSONField(blank=True, default=list)),
                ("ranked", models.BooleanField(default=False)),
                ("hidden", models.BooleanField(default=False, verbose_name="hidden by staff")),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="attempts",
                        to="games.day",
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="games.game"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.models.play.new_token, max_length=32, unique=True
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "hand",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="games.hand"
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="share",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="games.share",
            ),
        ),
        migrations.CreateModel(
            name="Standing",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "board",
                        "position",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("rank", models.PositiveIntegerField()),
                ("score", models.IntegerField()),
                ("permille", models.PositiveSmallIntegerField()),
                ("days", models.PositiveIntegerField()),
                (
                    "board",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="standings",
                        to="games.board",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(
                fields=("game", "number"), name="hands_are_numbered"
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("finished_at", None), ("outcome", "")),
                    models.Q(
                        models.Q(("outcome", ""), _negated=True), ("finished_at__isnull", False)
                    ),
                    _connector="OR",
                ),
                name="a_finished_hand_has_an_outcome",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("hand", "number"), name="moves_are_numbered"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("player", "day"), name="one_attempt_a_day"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.CheckConstraint(
                condition=models.Q(("ranked", False), ("score__isnull", False), _connector="OR"),
                name="only_a_score_is_ranked",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["player", "-started_at"], name="games_by_player"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(("target__in", (100, 150, 250))), name="game_has_a_real_target"
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("winner", None), ("finished_at__isnull", False), _connector="OR"
                ),
                name="only_a_finished_game_is_won",
            ),
        ),
        migrations.AddIndex(
            model_name="standing",
            index=models.Index(fields=["player", "board"], name="standings_by_player"),
        ),
    ]

"""Notices take over from reminders, missed endings and unseen results. Seeks and short games."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models
from django.db.models import F
from django.utils import timezone

LIFETIME = timedelta(days=30)

Columns = dict[str, Any]


def tell_what_waits(apps: Any, schema_editor: Any) -> None:
    """Makes a notice of whatever the home page was showing, or a reminder was about to mail."""
    notice, now = apps.get_model("games", "Notice"), timezone.now()
    found = [*_turns(apps, now), *_missed_ends(apps), *_offers(apps, now), *_results(apps)]
    notices = (notice(**{"expires_at": now + LIFETIME, **columns}) for columns in found)
    notice.objects.bulk_create(notices, batch_size=500, ignore_conflicts=True)
    apps.get_model("games", "Event").objects.filter(opens_at__lte=now).update(is_announced=True)


def _turns(apps: Any, now: datetime) -> Iterator[Columns]:
    chairs = _seated(apps).filter(game__finished_at=None, game__awaits=F("seat"))
    for chair in chairs.exclude(game__pace=""):
        game = chair.game
        was_mailed = (
            chair.mailed_at and chair.mailed_at >= game.played_at and not chair.mail_failures
        )
        text = "Your turn against {who}" if game.turn_began else "The hand against {who} is over"
        yield _about_game(chair, "turn", text) | {
            "channel": "mail",
            "due_at": None if was_mailed or game.pace == "live" else now,
            "mailed_at": None if chair.mail_failures else chair.mailed_at,
        }


def _missed_ends(apps: Any) -> Iterator[Columns]:
    for chair in _seated(apps).filter(missed_the_end=True).exclude(game__pace=""):
        yield _about_game(chair, "end", "Your game against {who} has ended")


def _offers(apps: Any, now: datetime) -> Iterator[Columns]:
    waiting = apps.get_model("games", "Invitation").objects.filter(game=None, is_cancelled=False)
    for offer in waiting.filter(expires_at__gt=now).exclude(invitee=None):
        yield {
            "player_id": offer.invitee_id,
            "subject": str(offer.pk),
            "topic": "offer",
            "text": "{who} offers a rematch" if offer.follows_id else "{who} challenges you",
            "address": f"/friends/{offer.token}/",
            "sender_id": offer.host_id,
            "guest_name": offer.guest_name,
            "face": offer.face,
            "expires_at": offer.expires_at,
        }


def _results(apps: Any) -> Iterator[Columns]:
    links = apps.get_model("games", "Share").objects.select_related("hand")
    for link in links.filter(games__finished_at__gt=F("seen_until")).distinct():
        hand = link.hand
        for sharer in _seated(apps).filter(game=hand.game_id, seat=link.seat):
            yield {
                "player_id": sharer.player_id,
                "subject": f"share-{link.pk}",
                "topic": "deal",
                "text": "A friend has played your deal",
                "address": f"/history/{hand.game_id}/{hand.number}/#share",
            }


def _seated(apps: Any) -> Any:
    return apps.get_model("games", "Chair").objects.exclude(player=None).select_related("game")


def _about_game(chair: Any, topic: str, text: str) -> Columns:
    other = chair.game.chairs.get(seat=1 - chair.seat)
    return {
        "player_id": chair.player_id,
        "subject": str(chair.game_id),
        "topic": topic,
        "text": text,
        "address": f"/games/{chair.game_id}/",
        "sender_id": other.player_id,
        "guest_name": other.guest_name,
        "face": other.face,
        "sent_at": chair.game.played_at,
    }


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_stamped_boards"),
    ]

    operations = [
        migrations.RenameModel("Reminder", "MailWish"),
        migrations.AlterField(
            model_name="mailwish",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="mail_wish",
                serialize=False,
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="mailwish", name="only_turns", field=models.BooleanField(default=True)
        ),
        migrations.CreateModel(
            name="GuestLink",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="link",
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("token", models.CharField(max_length=32, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("subject", models.CharField(max_length=64)),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("turn", "It is your turn"),
                            ("time", "Time is called on you"),
                            ("end", "A game ends"),
                            ("offer", "A challenge or a rematch, and its answer"),
                            ("seek", "Your seek is taken"),
                            ("deal", "A friend plays your deal"),
                            ("club", "Your place in a club changes"),
                            ("event", "An event or a round opens"),
                            ("staff", "The site’s staff act"),
                        ],
                        max_length=10,
                    ),
                ),
                ("text", models.CharField(max_length=200)),
                ("address", models.CharField(max_length=200)),
                ("guest_name", models.CharField(blank=True, max_length=30)),
                ("face", models.CharField(blank=True, max_length=2)),
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "changed_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                ("expires_at", models.DateTimeField()),
                ("is_read", models.BooleanField(default=False)),
                ("is_urgent", models.BooleanField(default=False)),
                (
                    "channel",
                    models.CharField(
                        choices=[("page", "Page"), ("push", "Push"), ("mail", "Mail")],
                        default="push",
                        max_length=4,
                    ),
                ),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("failures", models.PositiveSmallIntegerField(default=0)),
                ("mailed_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="PushSubscription",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("endpoint", models.CharField(max_length=1000, unique=True)),
                ("p256dh", models.CharField(max_length=100)),
                ("auth", models.CharField(max_length=50)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.RenameField(
            model_name="invitation",
            old_name="is_for_anyone",
            new_name="is_seek",
        ),
        migrations.AddField(
            model_name="event",
            name="is_announced",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="come_by",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="invitation",
            name="changed_at",
            field=models.DateTimeField(db_index=True, default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="invitation",
            name="hands",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="player",
            name="muted",
            field=models.JSONField(blank=True, default=list),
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
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("come_by__isnull", False)),
                fields=["come_by"],
                name="games_awaiting_a_host",
            ),
        ),
        migrations.AddIndex(
            model_name="invitation",
            index=models.Index(
                condition=models.Q(("game", None), ("is_cancelled", False), ("is_seek", True)),
                fields=["pace", "-changed_at"],
                name="open_seeks",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="player",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="notice",
            name="sender",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="sent_notices",
                to="games.player",
            ),
        ),
        migrations.AddField(
            model_name="pushsubscription",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="subscriptions",
                to="games.player",
            ),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["player", "-sent_at"], name="latest_notices"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(
                condition=models.Q(("is_read", False)), fields=["player"], name="unread_notices"
            ),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="due_notices"
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                fields=("player", "subject"), name="one_notice_a_subject"
            ),
        ),
        migrations.RunPython(tell_what_waits),
        migrations.RemoveField(
            model_name="chair",
            name="mail_failures",
        ),
        migrations.RemoveField(
            model_name="chair",
            name="mailed_at",
        ),
        migrations.RemoveField(
            model_name="chair",
            name="missed_the_end",
        ),
        migrations.RemoveField(
            model_name="share",
            name="seen_until",
        ),
    ]

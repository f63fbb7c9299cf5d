"""A player's notices, and where they are told."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.signals import password_changed, password_reset
from django.contrib.auth.signals import user_logged_out

from games.models import MailWish, Notice, Player, PushSubscription, Topic
from games.people.notices import inbox, subscriptions
from games.support.player_data import PlayerData, Turn, register, without_empty

user_logged_out.connect(subscriptions.unsubscribe)
password_changed.connect(subscriptions.unsubscribe_other_browsers)
password_reset.connect(subscriptions.unsubscribe_other_browsers)


@register
class Notices(PlayerData):
    models = (Notice, PushSubscription, MailWish)
    turn = Turn.LAST

    def export(self, player: Player) -> dict[str, Any]:
        """Names each browser's push service, but not the address and keys that reach it."""
        notices = [
            {"kind": one.topic, "text": str(one), "sent_at": one.sent_at, "read": one.is_read}
            for one in inbox.standing(player)
        ]
        browsers = [
            {"service": urlsplit(one.endpoint).hostname, "created_at": one.created_at}
            for one in player.subscriptions.order_by("pk")
        ]
        return without_empty(
            {"notices": notices, "notices_off": player.muted, "subscriptions": browsers}
        )

    def merge(self, guest: Player, player: Player) -> None:
        both = [guest, player]
        # Nobody needs telling of what they did themselves, but a game's end wants explaining.
        Notice.objects.filter(player__in=both, sender__in=both).exclude(topic=Topic.END).delete()
        guest.notices.exclude(subject__in=player.notices.values("subject")).update(player=player)
        guest.sent_notices.update(sender=player)
        guest.subscriptions.update(player=player)
        player.muted = sorted({*player.muted, *guest.muted})
        player.save(update_fields=["muted"])

    def before_delete(self, player: Player) -> None:
        player.sent_notices.update(guest_name="", face="")

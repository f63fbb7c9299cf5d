"""How a player wants to be told."""

from typing import Any

from django import forms

from games.models import MailWish, Player, Topic
from games.models.notices import Channel
from games.people.notices.mail import address_of, ask_for_mails

_CHANNELS = [
    (Channel.PAGE.value, "In the page that I am looking at"),
    (Channel.PUSH.value, "By notification, in browsers where I have allowed it"),
]


class NoticeSettingsForm(forms.Form):
    topics = forms.MultipleChoiceField(choices=Topic.choices, required=False)
    channels = forms.MultipleChoiceField(choices=_CHANNELS, required=False)
    mails = forms.ChoiceField(
        label="By mail, if I have not seen it after ten minutes",
        choices=[("off", "Never"), ("on", "My turn"), ("all", "All")],
        required=False,
    )

    def __init__(self, data: Any, player: Player | None) -> None:
        muted, wish = player.muted if player else [], getattr(player, "mail_wish", None)
        initial = {
            "topics": [topic for topic in Topic.values if topic not in muted],
            "channels": [channel for channel, _ in _CHANNELS if channel not in muted],
            "mails": "off" if wish is None else "on" if wish.only_turns else "all",
        }
        super().__init__(data, initial=initial)
        self.can_mail = bool(wish or (player and address_of(player)))

    def save(self, player: Player, site: str) -> None:
        topics, channels, mails = self.cleaned_data.values()
        everything = [*Topic.values, *dict(_CHANNELS)]
        player.muted = [name for name in everything if name not in (*topics, *channels)]
        player.save(update_fields=["muted"])
        if mails == "off":
            MailWish.objects.filter(player=player).delete()
        elif mails and mails != self.initial["mails"]:
            ask_for_mails(player, site, only_turns=mails == "on")

"""The forms that offer a seat and take one."""

from typing import Any

from django import forms

from games.friends.invitations import free_face, invite
from games.friends.queries import last_chair
from games.models import Chair, Invitation, Player
from games.models.game import Pace
from games.support.names import clean_name
from games.table.cast import CAST
from games.table.forms import RulesForm

NAMES = {str(role.card): role.name for role in CAST}
# Short enough to be read whole on a phone's scoreboard, or nearly.
GUEST_NAME_LENGTH = 20
LENGTHS = (1, 3, 5)


class SeatForm(forms.Form):
    """How a player appears at one table. Left blank, it still seats them."""

    name = forms.CharField(
        label="Your name",
        max_length=GUEST_NAME_LENGTH,
        required=False,
        help_text="For this table only. Left blank, you go by the name of your face.",
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )
    face = forms.ChoiceField(
        choices=NAMES.items(),
        required=False,
        error_messages={"invalid_choice": "Choose one of the Company as your face."},
    )

    def __init__(self, *args: Any, player: Player | None, taken: str = "", **kwargs: Any) -> None:
        """Offers the player's face, and their last name. `taken` is the other seat's face."""
        super().__init__(*args, **kwargs)
        last, self.taken = last_chair(player) or Chair(), taken
        self.has_picked = bool(player and player.face)
        face = free_face(player.shown_face if player else "", taken)
        self.initial = {"face": face, "name": last.guest_name}

    def clean_name(self) -> str:
        typed = self.cleaned_data["name"]
        return clean_name(typed, GUEST_NAME_LENGTH) if typed else ""

    def chair_for(self, player: Player) -> Chair:
        """Makes the player's chair. A face that they have just picked is theirs from now on."""
        picked = self.cleaned_data["face"]
        face = free_face(picked or self.initial["face"], self.taken)
        # The one offered may only be standing in for their own, which the other seat has.
        if picked and (picked != self.initial["face"] or not self.has_picked):
            Player.objects.filter(pk=player.pk).update(face=picked)
        name = "" if player.user_id else self.cleaned_data["name"] or NAMES[face]
        return Chair(player=player, face=face, guest_name=name)


class TableForm(SeatForm, RulesForm):
    pace = forms.TypedChoiceField(
        choices=Pace.choices,
        required=False,
        initial=Pace.RELAXED,
        empty_value=Pace.RELAXED,
        error_messages={"invalid_choice": "The pace is Relaxed or Live."},
    )

    hands = forms.TypedChoiceField(
        label="Hands",
        choices=[("", "Full game"), *((n, n) for n in LENGTHS)],
        coerce=int,
        required=False,
        initial="",
        empty_value=None,
        error_messages={"invalid_choice": "A game is 1, 3 or 5 hands, or runs to the target."},
    )

    def invite(self, host: Player, invitee: Player | None = None, **columns: Any) -> Invitation:
        pace, hands, rated = (self.cleaned_data[name] for name in ("pace", "hands", "rated"))
        chair, rules = self.chair_for(host), self.rules()
        return invite(chair, rules, pace, hands=hands, rated=rated, invitee=invitee, **columns)

    def terms(self) -> dict[str, Any]:
        """The columns that two invitations to the same game would share."""
        chosen = {name: self.cleaned_data[name] for name in ("pace", "hands", "rated")}
        return chosen | {
            name: getattr(self.rules(), name) for name in ("oklahoma", "big_gin", "target")
        }

from typing import Any, Self

from django import forms

from engine.errors import GinError
from engine.record import MAX_BYTES, decode, parse_record
from games import limits
from games.deals.records import level_in
from games.play.forms import LevelForm

# In characters. Several times a record with its notes, and still quick to read whatever it holds.
LONG_PASTE = 2000


class ReplayForm(LevelForm):
    seat = forms.ChoiceField(
        choices=[("yours", "Your cards"), ("hers", "Her cards")], initial="yours", required=False
    )

    def against_a_person(self) -> Self:
        seat: Any = self.fields["seat"]
        seat.choices = [("yours", "Your cards"), ("hers", "Their cards")]
        return self


class OpenDealForm(forms.Form):
    record = forms.Field(
        label="Paste a deal record",
        required=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false"}),
    )
    file = forms.FileField(label="Or choose a file", required=False, allow_empty_file=True)

    def __init__(self, *args: Any, sender: str = "", **kwargs: Any) -> None:
        """`sender` is an address, whose long texts are counted."""
        super().__init__(*args, **kwargs)
        self.sender = sender

    def clean(self) -> dict[str, Any]:
        try:
            text = self._text()
            if len(text) > LONG_PASTE:
                limits.LONG_PASTES.spend(self.sender)
            return {"state": parse_record(text), "level": level_in(text)}
        except (GinError, limits.LimitError) as error:
            raise forms.ValidationError("%(fault)s", params={"fault": error}) from None

    def _text(self) -> str:
        upload = self.cleaned_data.get("file")
        if not upload:
            return str(self.cleaned_data.get("record") or "")
        text = decode(upload.read(MAX_BYTES + 1))
        # A file input cannot be filled in again, so a broken file is put in the box to be mended.
        self.data = {"record": text.replace("\0", "")}
        return text

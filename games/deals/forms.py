from typing import Any, Self

from django import forms

from engine.errors import GinError, TooLongError
from engine.record import MAX_BYTES, decode, parse_record
from games import limits
from games.deals.records import level_in
from games.play.forms import LevelForm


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

    def __init__(self, *args: Any, account_id: int | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.account_id = account_id

    def clean(self) -> dict[str, Any]:
        try:
            return self._open(self._text())
        except (GinError, limits.LimitError) as error:
            raise forms.ValidationError("%(fault)s", params={"fault": error}) from None

    def _open(self, text: str) -> dict[str, Any]:
        """A long, untidy text can take a second to read, which only an account may ask for."""
        try:
            state, level = parse_record(text, quickly=True), level_in(text, quickly=True)
        except TooLongError as error:
            if self.account_id is None:
                advice = "Cut out the talk around them, or sign in to have it all read."
                raise TooLongError(f"{error} {advice}") from None
            limits.LONG_PASTES.spend(self.account_id)
            state, level = parse_record(text), level_in(text)
        return {"state": state, "level": level}

    def _text(self) -> str:
        upload = self.cleaned_data.get("file")
        if not upload:
            return str(self.cleaned_data.get("record") or "")
        text = decode(upload.read(MAX_BYTES + 1))
        # A file input cannot be filled in again, so a broken file is put in the box to be mended.
        self.data = {"record": text.replace("\0", "")}
        return text

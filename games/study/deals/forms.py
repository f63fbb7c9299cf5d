"""The forms that replay a deal, and open a pasted one."""

from typing import Any, Self

from django import forms

from engine.errors import GinError, NoDealError, TooLongError, UnreadableError
from engine.record import MAX_BYTES, file_text, parse_record
from games.study.deals.links import linked_pov, pointer_in
from games.study.deals.opening import is_between_people, level_in
from games.support import limits
from games.table.forms import LevelForm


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
            return self._open_record_or_link(self._text())
        except (GinError, limits.LimitError) as error:
            raise forms.ValidationError("%(fault)s", params={"fault": error}) from None

    def _open_record_or_link(self, text: str) -> dict[str, Any]:
        try:
            return self._open(text)
        except NoDealError:
            if (pointer := pointer_in(text)) is None:
                raise
        if linked_pov(pointer) is None:
            raise UnreadableError(
                "That link leads to no hand on this site. Paste the whole record that it came with."
            )
        return {"pointer": pointer}

    def _open(self, text: str) -> dict[str, Any]:
        """Reads a record. A long, untidy one can take a second, and so needs an account."""
        try:
            state, level = parse_record(text, quickly=True), level_in(text, quickly=True)
        except TooLongError as error:
            if self.account_id is None:
                advice = "Cut out the talk around them, or sign in to have it all read."
                raise TooLongError(f"{error} {advice}") from None
            limits.LONG_PASTES.spend(self.account_id)
            state, level = parse_record(text), level_in(text)
        return {"state": state, "level": level, "is_between_people": is_between_people(text)}

    def _text(self) -> str:
        upload = self.cleaned_data.get("file")
        if not upload:
            return str(self.cleaned_data.get("record") or "")
        text = file_text(upload.read(MAX_BYTES + 1))
        # A file input cannot be filled in again, so a broken file is put in the box to be mended.
        self.data = {"record": text.replace("\0", "")}
        return text

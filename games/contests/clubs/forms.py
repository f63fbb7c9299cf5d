"""The forms for a club's name and for an event."""

import re
import unicodedata
from datetime import UTC, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.core.exceptions import ValidationError
from django.utils import dateformat, timezone

from engine.loretta import Level
from games.contests.clubs.events import Plan
from games.models import Event
from games.models.clubs import NOTE_LENGTH, TITLE_LENGTH
from games.models.players import has_visible_letter
from games.support.names import screen_name
from games.support.zones import zone_choices
from games.table.forms import LEVELS

MIN_HANDS, MAX_HANDS = 3, 15
MIN_DURATION, MAX_DURATION = timedelta(minutes=10), timedelta(days=31)
MAX_NOTICE = timedelta(days=366)
# An opening time that passed while the form was being filled in means now.
JUST_NOW = timedelta(minutes=30)

_WALL_FORMAT = "%Y-%m-%dT%H:%M"
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_HOW_MANY_HANDS = f"An event has from {MIN_HANDS} to {MAX_HANDS} hands."


class TitleField(forms.CharField):
    """The name of a club or an event. Its `initial`, the name that it has already, may stay."""

    def __init__(self, label: str, example: str) -> None:
        super().__init__(
            label=label,
            max_length=TITLE_LENGTH,
            widget=forms.TextInput({"placeholder": example, "autocomplete": "off"}),
            error_messages={"required": "Give it a name."},
        )

    def clean(self, value: Any) -> str:
        title = " ".join(super().clean(value).split())
        if any(map(_is_control, title)):
            raise ValidationError("That name holds an invisible control character. Type it afresh.")
        if not has_visible_letter(title):
            raise ValidationError("A name needs at least one letter or digit that can be seen.")
        if title != self.initial:
            screen_name(title)
        return title


def _is_control(char: str) -> bool:
    is_unprintable = unicodedata.category(char) in ("Cc", "Cs")
    return is_unprintable or unicodedata.bidirectional(char) in _REORDERING


class WallTimeField(forms.Field):
    """A date and time with no zone. Django's own would read it in the site's."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, _WALL_FORMAT)

    def to_python(self, value: str | None) -> datetime | None:
        if not value:
            return None
        try:
            wall = datetime.fromisoformat(value.strip()[:40])
        except ValueError:
            wall = None
        if wall is None or wall.tzinfo:
            raise ValidationError("Give a date and a time, such as 2030-06-21 19:30.")
        if abs(wall.year - timezone.now().year) > 1:
            raise ValidationError(f"Check the year, which reads {wall.year}.")
        return wall


class ClubForm(forms.Form):
    name = TitleField("The club’s name", "Thursday Knockers")


class NoteField(forms.CharField):
    """A few lines of plain text."""

    def to_python(self, value: Any) -> str:
        """Counts a line's end as one character, as the browser does, and drops runs of blanks."""
        lines = (" ".join(line.split()) for line in (super().to_python(value) or "").splitlines())
        note = re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
        if any(map(_is_control, note.replace("\n", ""))):
            raise ValidationError("That note holds an invisible control character. Type it afresh.")
        return note


class NoteForm(forms.Form):
    note = NoteField(
        label="The note",
        max_length=NOTE_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 6}),
        help_text=f"Plain text, of up to {NOTE_LENGTH} characters. Empty it to take the note down.",
    )


class ClosingForm(forms.Form):
    """The part of an event that can change after play has begun."""

    name = TitleField("The event’s name", "The Winter Cup")
    closes = WallTimeField(error_messages={"required": "Say when it closes."})
    zone = forms.ChoiceField(
        label="Time zone",
        choices=zone_choices,
        error_messages=dict.fromkeys(
            ("required", "invalid_choice"), "Choose a zone from the list."
        ),
    )

    def __init__(self, *args: Any, event: Event | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.event = event
        if event:
            self.initial = _as_it_stands(event)
            self.fields["name"].initial = event.name

    def clean(self) -> None:
        if "zone" not in self.cleaned_data:
            return
        opens_at, closes_at = self._opening(), self._instant("closes")
        if opens_at and closes_at and (fault := _fault_in_window(opens_at, closes_at)):
            self.add_error("closes", fault)
        self.cleaned_data |= {"opens_at": opens_at, "closes_at": closes_at}

    def _opening(self) -> datetime | None:
        return self.event.opens_at if self.event else None

    def _instant(self, field: str) -> datetime | None:
        wall = self.cleaned_data.get(field)
        try:
            return instant(wall, self.cleaned_data["zone"]) if wall else None
        except ValidationError as error:
            self.add_error(field, error)
            return None


class EventForm(ClosingForm):
    hands = forms.IntegerField(
        min_value=MIN_HANDS,
        max_value=MAX_HANDS,
        help_text=f"From {MIN_HANDS} to {MAX_HANDS}. More hands leave less to luck.",
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), _HOW_MANY_HANDS
        ),
    )
    level = forms.TypedChoiceField(
        choices=LEVELS,
        coerce=Level,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose one of her levels."),
    )
    opens = WallTimeField(required=False, help_text="Left empty, it opens at once.")

    def plan(self) -> Plan:
        names = ("name", "hands", "level", "opens_at", "closes_at", "zone")
        return Plan(**{name: self.cleaned_data[name] for name in names})

    def _opening(self) -> datetime | None:
        now, opens_at = timezone.now(), self._instant("opens")
        if opens_at and opens_at < now - JUST_NOW:
            self.add_error("opens", "That time has passed. Leave it empty to open at once.")
        elif opens_at and opens_at > now + MAX_NOTICE:
            self.add_error("opens", "An event can be set up to a year ahead.")
        return None if "opens" in self.errors else max(opens_at or now, now)


def instant(wall: datetime, zone: str) -> datetime:
    """Reads a clock on the wall in a zone. It refuses a time that the clocks skip or repeat."""
    first, second = (wall.replace(tzinfo=ZoneInfo(zone), fold=n).astimezone(UTC) for n in (0, 1))
    if first == second:
        return first
    when = dateformat.format(wall, r"H:i \o\n j F")
    fault = (
        f"There is no {when} in {zone}, because the clocks go forward."
        if first > second
        else f"{when} comes twice in {zone}, because the clocks go back."
    )
    raise ValidationError(f"{fault} Choose an earlier or a later time.")


def suggested_event(zone: str) -> dict[str, object]:
    evening = datetime.combine(timezone.localdate() + timedelta(weeks=1), time(21))
    return {"hands": 5, "level": Level.EXPERT, "closes": evening, "zone": zone}


def _as_it_stands(event: Event) -> dict[str, object]:
    return {
        "name": event.name,
        "hands": event.length,
        "level": event.level,
        "opens": None if event.is_open else _on_the_wall(event.opens_at, event.zone),
        "closes": _on_the_wall(event.closes_at, event.zone),
        "zone": event.zone,
    }


def _on_the_wall(when: datetime, zone: str) -> str:
    return when.astimezone(ZoneInfo(zone)).strftime(_WALL_FORMAT)


def _fault_in_window(opens_at: datetime, closes_at: datetime) -> str:
    if closes_at <= timezone.now():
        return "That time has passed. Check the date and the time zone."
    if closes_at - opens_at < MIN_DURATION:
        return f"It must close at least {MIN_DURATION.seconds // 60} minutes after it opens."
    if closes_at - opens_at > MAX_DURATION:
        return f"An event can stay open for up to {MAX_DURATION.days} days."
    return ""

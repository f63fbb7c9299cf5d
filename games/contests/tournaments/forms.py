"""The forms for a tournament, a walk-in, a score, a ruling and a season."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.contests.clubs.forms import JUST_NOW, MAX_NOTICE, TitleField, WallTimeField, instant
from games.contests.tournaments import season
from games.contests.tournaments.results import higher_of
from games.contests.tournaments.scores import NO_TIES
from games.friends.forms import LENGTHS
from games.models import Tournament
from games.models.game import Pace
from games.models.players import NAME_LENGTH
from games.models.tournaments import TournamentFormat, Won
from games.support.names import clean_name
from games.support.zones import zone_choices

USUAL_NAME = "Gin night"
USUAL_HOUR = time(19, 30)
USUAL_NOTICE = timedelta(hours=2)
MAX_ROUNDS = 15
MAX_POINTS = 999
_ERRORS = ("required", "invalid", "invalid_choice", "min_value", "max_value")


def _always(message: str) -> dict[str, Any]:
    return dict.fromkeys(_ERRORS, message)


class TermsForm(forms.Form):
    """The part of a tournament that its length depends on. Every field can be left out."""

    format = forms.TypedChoiceField(
        choices=TournamentFormat.choices,
        required=False,
        empty_value=TournamentFormat.SWISS,
        error_messages=_always("The format is round robin or Swiss."),
    )
    rounds = forms.IntegerField(
        min_value=1,
        max_value=MAX_ROUNDS,
        required=False,
        widget=forms.NumberInput({"placeholder": "To suit the field"}),
        error_messages=_always(f"There can be from 1 to {MAX_ROUNDS} rounds."),
    )
    hands = forms.TypedChoiceField(
        label="Hands in a game",
        choices=[*((hands, hands) for hands in LENGTHS), ("", "To 100")],
        coerce=int,
        required=False,
        empty_value=None,
        error_messages=_always("A game is 1, 3 or 5 hands, or runs to 100."),
    )
    pace = forms.TypedChoiceField(
        label="Played",
        choices=[(Pace.LIVE.value, "In an evening"), (Pace.RELAXED.value, "Over days")],
        required=False,
        empty_value=Pace.LIVE,
        error_messages=_always("The pace is live or relaxed."),
    )
    cards = forms.ChoiceField(
        choices=[("screen", "On screen"), ("real", "Real cards")],
        required=False,
        error_messages=_always("It is played on screen, or with real cards."),
    )

    def plan(self) -> dict[str, Any]:
        """Gives the tournament's columns."""
        data = self.cleaned_data
        return {name: data[name] for name in ("format", "hands", "pace")} | {
            "rounds": data["rounds"] if data["format"] == TournamentFormat.SWISS else None,
            "has_real_cards": data["cards"] == "real",
        }


class TournamentForm(TermsForm):
    name = TitleField("Name", USUAL_NAME)
    starts = WallTimeField(required=False)
    zone = forms.ChoiceField(
        choices=zone_choices, required=False, error_messages=_always("Choose a zone from the list.")
    )
    weekly = forms.BooleanField(required=False)

    def __init__(self, *args: Any, tournament: Tournament, **kwargs: Any) -> None:
        """Offers the terms of `tournament`, which is the one to change or a `suggested` one."""
        super().__init__(*args, **kwargs)
        self.tournament, self.fields["name"].initial = tournament, tournament.name
        self.initial = {
            **{name: getattr(tournament, name) for name in ("format", "rounds", "pace", "zone")},
            "name": tournament.name,
            "hands": tournament.hands or "",
            "cards": "real" if tournament.has_real_cards else "screen",
            "starts": datetime.combine(tournament.local_date, tournament.local_time),
            "weekly": tournament.repeats,
        }

    def clean(self) -> None:
        if self.has_error("starts") or self.has_error("zone"):
            return
        wall = (self.cleaned_data["starts"] or self.initial["starts"]).replace(microsecond=0)
        zone = self.cleaned_data["zone"] or self.initial["zone"]
        try:
            self.cleaned_data |= {"starts": wall, "zone": zone, "at": self._start(wall, zone)}
        except ValidationError as error:
            self.add_error("starts", error)

    def plan(self) -> dict[str, Any]:
        data = self.cleaned_data
        return super().plan() | {
            "name": data["name"],
            "starts_at": data["at"],
            "zone": data["zone"],
            "local_date": data["starts"].date(),
            "local_time": data["starts"].time(),
            "repeats": data["weekly"],
        }

    def _start(self, wall: datetime, zone: str) -> datetime:
        if self.tournament.revision and (wall, zone) == (
            self.initial["starts"],
            self.initial["zone"],
        ):
            return self.tournament.starts_at
        start, now = instant(wall, zone), timezone.now()
        if start < now - JUST_NOW:
            raise ValidationError("That time has passed. Check the date and the time zone.")
        if start > now + MAX_NOTICE:
            raise ValidationError("A tournament can be set up to a year ahead.")
        return max(start, now)


def suggested(players: int) -> Tournament:
    """A tournament, not stored, for the next evening in the reader's zone."""
    soonest = timezone.localtime(timezone.now() + USUAL_NOTICE)
    return Tournament(
        name=USUAL_NAME,
        format=TournamentFormat.ROUND_ROBIN if players <= 6 else TournamentFormat.SWISS,
        hands=3,
        pace=Pace.LIVE,
        zone=timezone.get_current_timezone_name(),
        local_date=soonest.date() + timedelta(days=soonest.time() > USUAL_HOUR),
        local_time=USUAL_HOUR,
    )


class WalkInForm(forms.Form):
    walk_in = forms.CharField(max_length=NAME_LENGTH, error_messages={"required": "Give a name."})

    def clean_walk_in(self) -> str:
        return clean_name(self.cleaned_data["walk_in"])


class PointsField(forms.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            min_value=0,
            max_value=MAX_POINTS,
            widget=forms.NumberInput({"inputmode": "numeric"}),
            error_messages=_always(f"Give each score as a whole number, from 0 to {MAX_POINTS}."),
            **options,
        )


class ScoreForm(forms.Form):
    yours = PointsField()
    theirs = PointsField()


class RulingForm(forms.Form):
    """With no word on who won, the higher score has."""

    first = PointsField(required=False)
    second = PointsField(required=False)
    won = forms.TypedChoiceField(
        choices=[(won, won) for won in (Won.FIRST, Won.SECOND, Won.NEITHER)],
        coerce=Won,
        required=False,
        error_messages=_always("Say who won."),
    )

    def clean(self) -> None:
        first, second = (self.cleaned_data.get(name) or 0 for name in ("first", "second"))
        won = self.cleaned_data.get("won")
        if not (self.errors or won) and first == second:
            raise ValidationError(f"{NO_TIES} Or say who won, below.")
        self.cleaned_data |= {"points": (first, second), "won": won or higher_of(first, second)}


class SeasonForm(forms.Form):
    first = forms.DateField(label="From", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))
    last = forms.DateField(label="To", widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"))

    def clean(self) -> None:
        if not self.errors:
            first, last = self.dates()
            if not timedelta() <= last - first <= season.MAX_LENGTH:
                raise ValidationError("A season ends after it begins, and within two years.")

    def dates(self) -> tuple[date, date]:
        return self.cleaned_data["first"], self.cleaned_data["last"]

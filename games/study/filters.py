"""The filters that History and Statistics share."""

from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from engine.rules import TARGETS
from games.models import Chair, Player
from games.table.forms import LEVELS
from games.table.game_kind import CountsFor, kinds_that_count_for

LORETTA, PEOPLE = "loretta", "people"
_RULES: dict[str, dict[str, object]] = {
    "plain": {"oklahoma": False, "big_gin": False},
    "rated": {"rated": True},
    "oklahoma": {"oklahoma": True},
    "big-gin": {"big_gin": True},
    **{str(target): {"target": target, "length": None} for target in TARGETS},
}


class GameFilter(forms.Form):
    """Filters games. A choice that makes no sense is reported, and filters nothing."""

    level = forms.ChoiceField(label="Opponent", required=False)
    rules = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Any rules"),
            ("plain", "No options"),
            ("rated", "Rated"),
            ("oklahoma", "Oklahoma"),
            ("big-gin", "Big gin"),
            *((str(target), f"To {target}") for target in TARGETS),
        ],
    )
    period = forms.ChoiceField(
        required=False,
        choices=[
            ("", "All time"),
            ("7", "Last 7 days"),
            ("30", "Last 30 days"),
            ("365", "Last year"),
        ],
    )
    unassisted = forms.BooleanField(required=False, label="Without Undo or Hint")

    def __init__(self, *args: Any, player: Player | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        between_people = kinds_that_count_for(CountsFor.RECORD_AGAINST_PEOPLE)
        self.has_played_people = player and player.games.filter(kind__in=between_people).exists()
        self.opponents = self._opponents()
        level: Any = self.fields["level"]
        level.choices = list(self.opponents.items())

    def _opponents(self) -> dict[str, str]:
        """The choices of opponent, with their labels. The first holds until one is chosen."""
        return {
            "": "Any opponent",
            LORETTA: "Loretta, any level",
            **{level: f"Loretta at {label}" for level, label in LEVELS},
            **({PEOPLE: "Other players"} if self.has_played_people else {}),
        }

    @property
    def opponent(self) -> str:
        return self.chosen("level") or next(iter(self.opponents))

    @property
    def is_about_people(self) -> bool:
        return self.opponent == PEOPLE

    def chosen(self, name: str) -> str:
        self.is_valid()
        return str(self.cleaned_data.get(name) or "")

    def is_narrowed(self) -> bool:
        return any(map(self.chosen, self.fields))

    def games(self, prefix: str = "") -> Q:
        """Matches the Game at `prefix` by every choice but the period."""
        options = _RULES.get(self.chosen("rules"), {})
        matching = Q(**{prefix + name: value for name, value in options.items()})
        chairs = Chair.objects.filter(game=OuterRef(f"{prefix}pk"))
        if self.is_about_people:
            matching &= ~Q(Exists(chairs.exclude(level="")))
        elif self.opponent == LORETTA:
            matching &= Q(Exists(chairs.exclude(level="")))
        elif self.opponent:
            matching &= Q(Exists(chairs.filter(level=self.opponent)))
        if self.chosen("unassisted"):
            matching &= ~Q(Exists(chairs.filter(assisted=True)))
        return matching

    def within_period(self, column: str) -> Q:
        """Matches the period. `column` is a game's `started_at`, so that all pages agree."""
        days = self.chosen("period")
        return Q((f"{column}__gte", timezone.now() - timedelta(days=int(days)))) if days else Q()

"""The one set of filters on You. Every tab counts, charts or lists the games that it picks."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.http import QueryDict
from django.utils import timezone

from engine.rules import TARGETS
from games.models import Chair, Game, Player
from games.table.forms import LEVELS
from games.table.game_kind import every_kind

LORETTA, PEOPLE = "loretta", "people"
_CHAIRS = Chair.objects.filter(game=OuterRef("pk"))
_RULES: dict[str, dict[str, object]] = {
    "plain": {"oklahoma": False, "big_gin": False},
    "rated": {"rated": True},
    "oklahoma": {"oklahoma": True},
    "big-gin": {"big_gin": True},
    **{str(target): {"target": target, "length": None} for target in TARGETS},
}


def _kinds() -> list[tuple[str, str]]:
    listed = sorted((kind for kind in every_kind() if kind.label), key=lambda kind: kind.label)
    return [("", "Any kind"), *((kind.name, kind.label) for kind in listed)]


class GameFilter(forms.Form):
    """Filters a player's games. A choice that makes no sense is reported, and filters nothing."""

    level = forms.ChoiceField(
        label="Opponent",
        required=False,
        choices=[
            ("", "Any opponent"),
            (LORETTA, "Loretta, any level"),
            *((level, f"Loretta at {label}") for level, label in LEVELS),
            (PEOPLE, "Other players"),
        ],
    )
    kind = forms.ChoiceField(required=False, choices=_kinds)
    result = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Any result"),
            ("won", "Won"),
            ("lost", "Lost"),
            ("unfinished", "Unfinished"),
        ],
    )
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

    def __init__(self, query: QueryDict, player: Player | None) -> None:
        super().__init__(query)
        self.player = player
        self.is_valid()
        self.chosen: dict[str, str] = {
            name: str(query[name]) for name, value in self.cleaned_data.items() if value
        }

    @property
    def query(self) -> str:
        """The choices as the end of an address, so that a link keeps them."""
        return f"?{urlencode(self.chosen)}" if self.chosen else ""

    def in_words(self) -> str:
        fields: dict[str, Any] = self.fields
        return ", ".join(
            dict(getattr(fields[name], "choices", ())).get(value, fields[name].label)
            for name, value in self.chosen.items()
        )

    def games(self) -> QuerySet[Game]:
        if self.player is None:
            return Game.objects.none()
        matching = Q(**_RULES.get(self.chosen.get("rules", ""), {}))
        if kind := self.chosen.get("kind"):
            matching &= Q(kind=kind)
        if days := self.chosen.get("period"):
            matching &= Q(started_at__gte=timezone.now() - timedelta(days=int(days)))
        if "unassisted" in self.chosen:
            matching &= ~Q(Exists(_CHAIRS.filter(assisted=True)))
        return self.player.games.filter(matching & self._opponent() & self._result())

    def matches(self, path: str) -> Q:
        """Matches those of the player's rows whose game, at `path`, is picked."""
        return Q((f"{path}__in", self.games().values("pk"))) if self.chosen else Q()

    def _opponent(self) -> Q:
        level = self.chosen.get("level")
        if level in (LORETTA, PEOPLE):
            against_loretta = Q(Exists(_CHAIRS.exclude(level="")))
            return against_loretta if level == LORETTA else ~against_loretta
        return Q(Exists(_CHAIRS.filter(level=level))) if level else Q()

    def _result(self) -> Q:
        won = Q(Exists(_CHAIRS.filter(seat=OuterRef("winner"), player=self.player)))
        # Fixed hands store no winner. Their player sits first, and wins or loses on points.
        fixed = Q(length__isnull=False, pace="", finished_at__isnull=False)
        results = {
            "won": won | fixed & Q(first_points__gt=F("second_points")),
            "lost": ~won & Q(winner__isnull=False) | fixed & Q(first_points__lt=F("second_points")),
            "unfinished": Q(finished_at=None),
        }
        return results.get(self.chosen.get("result", ""), Q())

"""The filters that History and Statistics share."""

from datetime import timedelta

from django import forms
from django.db.models import Q
from django.utils import timezone

from engine.rules import TARGETS
from games.play.forms import LEVELS

_RULES: dict[str, dict[str, object]] = {
    "plain": {"oklahoma": False, "big_gin": False},
    "oklahoma": {"oklahoma": True},
    "big-gin": {"big_gin": True},
    **{str(target): {"target": target} for target in TARGETS},
}


class GameFilter(forms.Form):
    """A choice that makes no sense is reported beside its field, and filters nothing."""

    level = forms.ChoiceField(required=False, choices=[("", "Any level"), *LEVELS])
    rules = forms.ChoiceField(
        required=False,
        choices=[
            ("", "Any rules"),
            ("plain", "No options"),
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

    def chosen(self, name: str) -> str:
        self.is_valid()
        return str(self.cleaned_data.get(name) or "")

    def is_narrowed(self) -> bool:
        return any(map(self.chosen, self.fields))

    def games(self, prefix: str = "") -> Q:
        """All but the period, for the Game at `prefix`."""
        columns: dict[str, object] = {**_RULES.get(self.chosen("rules"), {})}
        if self.chosen("level"):
            columns["level"] = self.chosen("level")
        if self.chosen("unassisted"):
            columns["assisted"] = False
        return Q(**{prefix + name: value for name, value in columns.items()})

    def within_period(self, column: str) -> Q:
        """Give it a game's `started_at`, the date that History shows, so that all pages agree."""
        days = self.chosen("period")
        return Q((f"{column}__gte", timezone.now() - timedelta(days=int(days)))) if days else Q()

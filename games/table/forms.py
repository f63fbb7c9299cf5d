"""The options of a new game."""

from django import forms

from engine.loretta import Level
from engine.rules import TARGETS, Rules

LEVELS = [(level.value, level.title()) for level in Level]


class LevelForm(forms.Form):
    level = forms.TypedChoiceField(
        choices=LEVELS,
        coerce=Level,
        required=False,
        empty_value=Level.STANDARD,
        initial=Level.STANDARD,
        error_messages={"invalid_choice": "Choose one of Loretta's levels."},
    )


class RulesForm(forms.Form):
    oklahoma = forms.BooleanField(required=False)
    big_gin = forms.BooleanField(required=False)
    target = forms.TypedChoiceField(
        choices=[(target, target) for target in TARGETS],
        coerce=int,
        required=False,
        initial=TARGETS[0],
        error_messages={"invalid_choice": "The target must be 100, 150 or 250."},
    )
    rated = forms.BooleanField(required=False)

    def rules(self) -> Rules:
        data = self.cleaned_data
        return Rules(data["oklahoma"], data["big_gin"], data["target"] or TARGETS[0])


class NewGameForm(RulesForm, LevelForm):
    pass

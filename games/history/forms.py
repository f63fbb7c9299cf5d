from django import forms
from django.db.models import Q

from engine.seats import Seat
from games.filters import GameFilter
from games.models import Game

_RESULTS = {
    "won": Q(winner=Seat.YOU),
    "lost": Q(winner=Seat.LORETTA),
    "unfinished": Q(finished_at=None),
}


class HistoryFilter(GameFilter):
    kind = forms.ChoiceField(required=False, choices=[("", "Everything"), *Game.Kind.choices])
    result = forms.ChoiceField(
        required=False, choices=[("", "Any result"), *((name, name.title()) for name in _RESULTS)]
    )
    field_order = ["kind", "result"]

    def matching(self) -> Q:
        kind = Q(kind=self.chosen("kind")) if self.chosen("kind") else Q()
        result = _RESULTS.get(self.chosen("result"), Q())
        return self.games() & self.within_period("started_at") & kind & result

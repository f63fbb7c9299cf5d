from django import forms
from django.db.models import Exists, F, OuterRef, Q

from games.filters import GameFilter
from games.models import Chair, Game

_KINDS = (Game.Kind.GAME, Game.Kind.PRACTICE, Game.Kind.DAILY, Game.Kind.FRIEND)
_KIND_NAMES = [*((kind.value, kind.label) for kind in _KINDS), (Game.Kind.CONTEST, "Club event")]
_RESULTS = ("won", "lost", "unfinished")


class HistoryFilter(GameFilter):
    kind = forms.ChoiceField(required=False, choices=[("", "Everything"), *_KIND_NAMES])
    result = forms.ChoiceField(
        required=False, choices=[("", "Any result"), *((name, name.title()) for name in _RESULTS)]
    )
    field_order = ["kind", "result"]

    def matching(self) -> Q:
        kind = Q(kind=self.chosen("kind")) if self.chosen("kind") else Q()
        return self.games() & self.within_period("started_at") & kind & self._result()

    def _result(self) -> Q:
        winners = Chair.objects.filter(game=OuterRef("pk"), seat=OuterRef("winner"))
        won = Q(Exists(winners.filter(player=self.player))) if self.player else Q(winner=0)
        # Fixed hands store no winner. Their player sits first, and wins or loses on points.
        fixed = Q(length__isnull=False, finished_at__isnull=False)
        results = {
            "won": won | fixed & Q(your_points__gt=F("her_points")),
            "lost": ~won & Q(winner__isnull=False) | fixed & Q(your_points__lt=F("her_points")),
            "unfinished": Q(finished_at=None),
        }
        return results.get(self.chosen("result"), Q())

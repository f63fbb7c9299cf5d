"""History's own filters: the kind of game, and its result."""

from django import forms
from django.db.models import Exists, F, OuterRef, Q

from games.models import Chair
from games.study.filters import GameFilter
from games.table.game_kind import every_kind

_RESULTS = ("won", "lost", "unfinished")


def _kinds() -> list[tuple[str, str]]:
    listed = sorted((kind for kind in every_kind() if kind.label), key=lambda kind: kind.label)
    return [("", "Everything"), *((kind.name, kind.label) for kind in listed)]


class HistoryFilter(GameFilter):
    kind = forms.ChoiceField(required=False, choices=_kinds)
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
        fixed = Q(length__isnull=False, pace="", finished_at__isnull=False)
        results = {
            "won": won | fixed & Q(first_points__gt=F("second_points")),
            "lost": ~won & Q(winner__isnull=False) | fixed & Q(first_points__lt=F("second_points")),
            "unfinished": Q(finished_at=None),
        }
        return results.get(self.chosen("result"), Q())

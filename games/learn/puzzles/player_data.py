"""A player's tries at puzzles, and at their own mistakes."""

from typing import Any

from django.db.models import Exists, OuterRef

from games.models import FirstTry, Player, Retry
from games.support.player_data import PlayerData, register, without_empty


@register
class Puzzles(PlayerData):
    models = (FirstTry, Retry)

    def export(self, player: Player) -> dict[str, Any]:
        columns = ("puzzle", "move", "is_right", "difficulty", "tried_at")
        first_tries = player.first_tries.order_by("tried_at", "pk").values(*columns)
        retries = map(_retry, player.retries.select_related("hand").order_by("pk"))
        return without_empty({"puzzles": list(first_tries), "mistakes": list(retries)})

    def merge(self, guest: Player, player: Player) -> None:
        """Moves the guest's tries. Where both have tried a puzzle, the earlier try stands."""
        own, guests = player.first_tries, guest.first_tries
        sooner = guests.filter(puzzle=OuterRef("puzzle"), tried_at__lt=OuterRef("tried_at"))
        own.filter(Exists(sooner)).delete()
        guests.exclude(puzzle__in=own.values("puzzle")).update(player=player)
        guest.retries.exclude(hand__game__player=player).update(player=player)


def _retry(retry: Retry) -> dict[str, Any]:
    return {
        "game": retry.hand.game_id,
        "hand": retry.hand.number,
        "step": retry.step,
        "tries": retry.tries,
        "move": retry.decision["move"],
        "grade": retry.decision["grade"],
        "due_on": retry.due_on,
    }

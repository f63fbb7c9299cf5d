"""A player's tries follow them into their account and their download."""

from typing import Any

from django.db.models import Exists, OuterRef

from games.models import Player
from games.puzzles.services import lock


def adopt_tries(guest: Player, player: Player) -> None:
    """Before the guest's chairs move. Where both have tried a puzzle, the earlier try stands."""
    lock(player)
    sooner = guest.first_tries.filter(puzzle=OuterRef("puzzle"), tried_at__lt=OuterRef("tried_at"))
    player.first_tries.filter(Exists(sooner)).delete()
    guest.first_tries.exclude(puzzle__in=player.first_tries.values("puzzle")).update(player=player)
    guest.retries.exclude(hand__game__player=player).update(player=player)


def tries_as_data(player: Player) -> dict[str, list[Any]]:
    """Only the keys that have something in them."""
    first_tries = player.first_tries.order_by("tried_at", "pk")
    data: dict[str, list[Any]] = {
        "puzzles": list(first_tries.values("puzzle", "move", "is_right", "difficulty", "tried_at")),
        "mistakes": [
            {
                "game": retry.hand.game_id,
                "hand": retry.hand.number,
                "step": retry.step,
                "tries": retry.tries,
                "move": retry.decision["move"],
                "grade": retry.decision["grade"],
                "due_on": retry.due_on,
            }
            for retry in player.retries.select_related("hand").order_by("pk")
        ],
    }
    return {key: rows for key, rows in data.items() if rows}

from typing import Any

from django.db.models import F

from games.models import Player


def rating_data(player: Player) -> dict[str, Any]:
    """For a player's download. The opponents' ratings are theirs, and are left out."""
    changes = player.rating_changes.order_by("number").values(
        "made_at", "won", "mean_before", "mean", "deviation", game=F("chair__game")
    )
    return {"rating": listed} if (listed := list(changes)) else {}

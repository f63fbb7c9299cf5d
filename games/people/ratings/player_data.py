"""A player's rating. A guest has none to merge."""

from typing import Any

from django.db.models import F

from games.models import Player, Rating, RatingChange
from games.people.ratings.services import drop_rating
from games.support.player_data import PlayerData, Turn, register, without_empty


@register
class Ratings(PlayerData):
    models = (Rating, RatingChange)
    turn = Turn.LAST

    def export(self, player: Player) -> dict[str, Any]:
        """Lists each change. The opponents' ratings are theirs, and are left out."""
        changes = player.rating_changes.order_by("number").values(
            "made_at", "won", "mean_before", "mean", "deviation", game=F("chair__game")
        )
        return without_empty({"rating": list(changes)})

    def before_delete(self, player: Player) -> None:
        drop_rating(player)

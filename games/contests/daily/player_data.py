"""A player's attempts, and their places on the boards."""

from typing import Any

from games.contests.daily.attempts import carry_over
from games.contests.daily.upkeep import withdraw
from games.models import Attempt, Player, Standing
from games.support.player_data import PlayerData, register


@register
class Attempts(PlayerData):
    models = (Attempt, Standing)

    def export(self, player: Player) -> dict[str, Any]:
        days = player.attempts.exclude(day=None).order_by("pk")
        return {"daily": list(days.values("day", "game", "score", "ranked", "hidden"))}

    def merge(self, guest: Player, player: Player) -> None:
        carry_over(guest, player)

    def before_delete(self, player: Player) -> None:
        withdraw(player)

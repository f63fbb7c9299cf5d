"""A player's games and table settings."""

from typing import Any

from games.models import Chair, Player
from games.support.player_data import PlayerData, Turn, register
from games.table.export import games_as_data


@register
class Seats(PlayerData):
    models = (Chair,)
    turn = Turn.CHAIRS_MOVE

    def export(self, player: Player) -> dict[str, Any]:
        return {"settings": player.settings, "games": games_as_data(player)}

    def merge(self, guest: Player, player: Player) -> None:
        """Moves the guest's chairs. Games keep their addresses and revisions."""
        # One player never holds both seats, so the guest's is left empty opposite the account's.
        unnamed = {"guest_name": ""} if player.user_id else {}
        guest.chairs.exclude(game__player=player).update(player=player, **unnamed)
        # The guest's choices are the more recent: they were made on this very device.
        player.settings |= guest.settings
        player.save(update_fields=["settings"])

"""A player's blocks and reports. Who has blocked or reported them is not theirs to know."""

from typing import Any

from games.models import Block, Player, Report
from games.models.moderation import subject_of
from games.moderation.reports import waiting
from games.support.player_data import PlayerData, register, without_empty


@register
class BlocksAndReports(PlayerData):
    models = (Block, Report)

    def export(self, player: Player) -> dict[str, Any]:
        blocks = player.blocks.select_related("blocked__user").order_by("pk")
        reports = player.reports_made.order_by("pk").values("name", "reason", "made_at")
        return without_empty(
            {
                "blocks": [{"name": str(block), "made_at": block.made_at} for block in blocks],
                "reports": list(reports),
            }
        )

    def merge(self, guest: Player, player: Player) -> None:
        """Moves both sides, so that signing up is no way out of a block or a report."""
        made = guest.blocks.exclude(blocked=player)
        made.exclude(blocked__in=player.blocks.values("blocked")).update(player=player)
        against = guest.blocked_by.exclude(player=player)
        against.exclude(player__in=player.blocked_by.values("player")).update(blocked=player)

        twice = waiting().filter(player=player, reporter__isnull=False).values("reporter")
        about = guest.reports.exclude(ruling="", reporter__in=twice)
        about.update(player=player, subject=subject_of(player))
        reported = waiting().filter(reporter=player).values("subject")
        guest.reports_made.exclude(ruling="", subject__in=reported).update(reporter=player)

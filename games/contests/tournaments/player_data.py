"""A player's tournaments. A guest has none to merge."""

from typing import Any

from django.db.models import F, Q

from games.contests.tournaments import progress
from games.models import Announcement, Entrant, Pairing, Player
from games.models.tournaments import Won
from games.support.player_data import PlayerData, register, without_empty


@register
class Tournaments(PlayerData):
    models = (Entrant, Announcement)

    def export(self, player: Player) -> dict[str, Any]:
        """Gives nothing of any other entrant."""
        entries = player.entries.select_related("tournament__club").order_by("pk")
        acts = player.announcements.order_by("pk").values("at", "text", name=F("tournament__name"))
        return without_empty(
            {"tournaments": [_entry(one) for one in entries], "tournament_acts": list(acts)}
        )

    def before_delete(self, player: Player) -> None:
        """Has their tournaments moved on, which withdraws them. Their results stand, unnamed."""
        progress.reconsider(player)


def _entry(entrant: Entrant) -> dict[str, Any]:
    tournament = entrant.tournament
    own = tournament.pairings.filter(Q(first=entrant) | Q(second=entrant)).order_by("round")
    return {
        "name": tournament.name,
        "club": tournament.club.name if tournament.club else None,
        "starts_at": tournament.starts_at,
        "attendance": entrant.attendance,
        "rank": entrant.rank,
        "rounds": [_round(pairing, entrant) for pairing in own],
    }


def _round(pairing: Pairing, entrant: Entrant) -> dict[str, Any]:
    points_for, points_against = pairing.points_of(entrant.pk)
    return {
        "round": pairing.round,
        "game": pairing.game_id,
        "bye": pairing.is_bye,
        "won": None if pairing.won in ("", Won.VOID) else pairing.is_won_by(entrant.pk),
        "points_for": points_for,
        "points_against": points_against,
    }

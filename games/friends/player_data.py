"""A player's invitations, and the games in which another person would be left waiting."""

from typing import Any

from django.db.models import F

from games.friends.leaving import open_tables, resign_all, void_games_between
from games.models import Invitation, Player
from games.people.notices.sending import withdraw
from games.support.pacing import paced
from games.support.player_data import PlayerData, Turn, register, without_empty

_EXPORTED = (
    *("guest_name", "face", "oklahoma", "big_gin", "target", "hands", "pace"),
    *("rated", "expires_at", "is_cancelled", "is_seek"),
)


@register
class Friends(PlayerData):
    models = (Invitation,)
    turn = Turn.GAMES_END

    def export(self, player: Player) -> dict[str, Any]:
        sent = player.invitations.filter(game=None).values(
            *_EXPORTED, to=F("invitee__user__username")
        )
        return without_empty({"invitations": list(sent)})

    def merge(self, guest: Player, player: Player) -> None:
        void_games_between(guest, player)
        unnamed = {"guest_name": ""} if player.user_id else {}
        guest.invitations.exclude(invitee=player).update(host=player, **unnamed)
        guest.offers.exclude(host=player).update(invitee=player)

    def wind_down(self, player: Player) -> None:
        for game_id in paced(open_tables(player).values_list("pk", flat=True)):
            resign_all(player, open_tables(player).filter(pk=game_id))

    def before_delete(self, player: Player) -> None:
        for offer in player.invitations.filter(game=None).exclude(invitee=None):
            withdraw(offer.invitee_id, offer.pk)
        resign_all(player, open_tables(player))

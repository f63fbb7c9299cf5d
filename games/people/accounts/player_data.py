"""Exports the account's own details."""

from typing import Any

from games.models import Export, FormerName, GuestLink, Player, User
from games.people.accounts.queries import waiting_address
from games.support.player_data import PlayerData, register, without_empty


@register
class Account(PlayerData):
    models = (Export, FormerName, GuestLink)

    def export(self, player: Player) -> dict[str, Any]:
        names = player.former_names.order_by("pk").values("name", "changed_at", "by_staff")
        account = player.user and _account(player, player.user)
        return {"account": account, **without_empty({"former_names": list(names)})}

    def merge(self, guest: Player, player: Player) -> None:
        player.listed = player.listed and guest.listed
        player.face = player.face or guest.face
        player.save(update_fields=["listed", "face"])


def _account(player: Player, user: User) -> dict[str, Any]:
    waiting = waiting_address(user)
    return {
        "name": user.username,
        "email": user.email,
        **({"email_awaiting_confirmation": waiting} if waiting else {}),
        "joined_at": user.date_joined,
        "on_leaderboards": player.listed,
        **({"mailed_on_my_turn": True} if hasattr(player, "mail_wish") else {}),
        **({"face": player.face} if player.face else {}),
        **({} if player.takes_challenges else {"takes_challenges": False}),
    }

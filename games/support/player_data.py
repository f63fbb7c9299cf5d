"""Each feature's part in a player's export, a guest's merge into an account, and a deletion.

A feature subclasses `PlayerData` in a module called `player_data.py`, and marks it with
`@register`. Such modules are imported at start-up. A test fails for any model that points at
`Player` and that no registration names.
"""

from enum import IntEnum, auto
from typing import Any, TypeVar

from django.db.models import Model

from games.models import Player

D = TypeVar("D", bound="type[PlayerData]")


class Turn(IntEnum):
    """When a registration runs, among the others."""

    USUAL = auto()
    """While the player still has their games."""
    GAMES_END = auto()
    CHAIRS_MOVE = auto()
    LAST = auto()


class PlayerData:
    models: tuple[type[Model], ...] = ()
    """The models that point at `Player`, and that this answers for."""
    turn = Turn.USUAL

    def export(self, player: Player) -> dict[str, Any]:
        """Gives keys of the JSON export. An iterator among the values is streamed."""
        return {}

    def merge(self, guest: Player, player: Player) -> None:
        """Gives an account what a guest has. Whatever stays with the guest is then deleted."""

    def wind_down(self, player: Player) -> None:
        """Does any long work ahead of a deletion, in short transactions of its own."""

    def before_delete(self, player: Player) -> None:
        """Does what a cascade would not, in the transaction that deletes the player."""


_registered: list[PlayerData] = []


def register(data: D) -> D:
    _registered.append(data())
    return data


def registered() -> list[PlayerData]:
    return sorted(_registered, key=lambda data: data.turn)


def without_empty(parts: dict[str, Any]) -> dict[str, Any]:
    """Drops the keys that have nothing in them, as an export does for a feature never used."""
    return {key: value for key, value in parts.items() if value}

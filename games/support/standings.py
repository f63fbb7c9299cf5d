"""A list of ranked players, of any kind, as support/standings.html draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse

from games.models import Player
from games.models.chairs import FORMER_PLAYER


class StandingsCell(NamedTuple):
    text: str
    link: str = ""
    style: str = ""


class StandingsRow(NamedTuple):
    """A player's line, or one that is set among them, such as par's."""

    name: str
    """Empty for a player who stays off the leaderboards."""
    cells: Sequence[StandingsCell] = ()
    rank: int | None = None
    player_id: int | None = None
    link: str = ""
    note: str = ""
    style: str = ""


class StandingsTable(NamedTuple):
    """One page of the standings."""

    columns: Sequence[str]
    """The headings of the names, and then of each row's cells."""
    rows: Sequence[StandingsRow]
    own_id: int | None
    """The reader, whose row is picked out."""
    pinned: StandingsRow | None = None
    """Stays in sight below the others."""
    is_wide: bool = False
    """Whether it has many columns, which a phone wraps under each rank and name."""


DELETED = StandingsRow(FORMER_PLAYER, note="account deleted", style="gap")
"""Holds a deleted account's place in standings that are final."""


def cells(*texts: str) -> list[StandingsCell]:
    return [StandingsCell(text) for text in texts]


def public_row(player: Player, rank: int, figures: Sequence[StandingsCell]) -> StandingsRow:
    """Makes a row that anyone may see. A player who is named has a link to their page."""
    if not player.is_public:
        return StandingsRow("", figures, rank, player.pk)
    return StandingsRow(str(player), figures, rank, player.pk, reverse("player", args=[player]))


def players_by_id(ids: Sequence[int]) -> dict[int, Player]:
    """Reads what a row shows of each player.

    It is never a join: just after a board is filled, PostgreSQL plans one as if it were small.
    """
    shown = Player.objects.select_related("user")
    return shown.only("listed", "user__username", "user__is_active").in_bulk(ids)

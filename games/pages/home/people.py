"""Whom a returning player could play now."""

from typing import NamedTuple

from games.friends.lobby import seeks_for
from games.friends.queries import last_chair, recent_opponents
from games.models import Chair, Invitation, Player
from games.models.moderation import has_blocked

MAX_SEEKS = 2
MAX_OPPONENTS = 3


class PeopleToPlay(NamedTuple):
    seeks: list[Invitation]
    opponents: list[Player]
    rematch: Chair | None
    """The player's seat in their last game, if a rematch is the only way to that opponent."""

    @property
    def has_anyone(self) -> bool:
        return any(self)


def people_to_play(player: Player) -> PeopleToPlay:
    # Only accounts challenge one another.
    opponents = recent_opponents(player)[:MAX_OPPONENTS] if player.user_id else []
    return PeopleToPlay(seeks_for(player)[:MAX_SEEKS], opponents, _rematch(player, opponents))


def _rematch(player: Player, listed: list[Player]) -> Chair | None:
    you = last_chair(player)
    if you is None or you.game.finished_at is None or has_blocked(player.pk, you.other.player_id):
        return None
    return None if you.other.player_id in (None, *(one.pk for one in listed)) else you

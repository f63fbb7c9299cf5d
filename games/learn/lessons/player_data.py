"""A player's lessons. They hang on games, and so move and are deleted with those."""

from typing import Any

from games.learn.lessons.queries import attempts_of, progress_of
from games.models import Player
from games.support.player_data import PlayerData, register


@register
class Lessons(PlayerData):
    def export(self, player: Player) -> dict[str, Any]:
        attempts = (
            attempts_of(player)
            .order_by("game__started_at")
            .values("lesson", "game", "step", "met_at")
        )
        if not attempts:
            return {}
        passed = {
            mark.lesson.slug: mark.met_at for mark in progress_of(player).marks if mark.met_at
        }
        return {"lessons": {"passed": passed, "goes": list(attempts)}}

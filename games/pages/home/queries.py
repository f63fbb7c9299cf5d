"""A player's games against Loretta, for the form that starts the next."""

from django.db.models import QuerySet

from games.models import Chair, Game, Player, Stage
from games.table.dealing import AGAINST_LORETTA


def usual_terms(player: Player | None) -> dict[str, object]:
    """The level and options of the player's latest game."""
    chair = _against_loretta(player).order_by("-game__started_at").first()
    if chair is None:
        return {}
    options = ("oklahoma", "big_gin", "target", "rated")
    return {"level": chair.other.level, **{name: getattr(chair.game, name) for name in options}}


def game_to_resume(player: Player | None) -> Game | None:
    unfinished = _against_loretta(player).exclude(stage=Stage.GAME_OVER)
    chair = unfinished.order_by("-game__played_at").first()
    return chair.game if chair else None


def _against_loretta(player: Player | None) -> QuerySet[Chair]:
    chairs = player.chairs.all() if player else Chair.objects.none()
    return chairs.filter(game__kind=AGAINST_LORETTA).select_related("game")

"""Where a player stands in the course."""

from django.db.models import QuerySet

from games.models import Game, Go, Player


def goes_of(player: Player | None) -> QuerySet[Go]:
    return Go.objects.filter(game__player=player) if player else Go.objects.none()


def unfinished_go(player: Player | None, slug: str) -> Go | None:
    """Signing in can bring two together. The one played last is the one to go on with."""
    goes = goes_of(player).filter(lesson=slug).exclude(game__chairs__stage=Game.Stage.GAME_OVER)
    return goes.select_related("game").order_by("game__played_at").last()

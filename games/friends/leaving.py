"""What becomes of a game between people when one of them goes."""

from django.db import transaction
from django.db.models import QuerySet

from engine.seats import Seat
from games.models import Chair, Game, Player
from games.models.game import Stop
from games.table.leaving import cut_short, give_up
from games.table.pov import state_of


def would_lose(chair: Chair) -> bool:
    """Whether leaving now is a loss. In a rated game it is from the first sight of the cards."""
    game = chair.game
    return (game.rated and chair.has_come) or _have_both_moved(game)


def open_tables(player: Player) -> QuerySet[Game]:
    """The games that someone else would be left waiting in."""
    return player.games.exclude(pace="").filter(finished_at=None)


@transaction.atomic
def resign_all(player: Player, games: QuerySet[Game]) -> None:
    """Resigns `games`, which are some of the player's `open_tables`."""
    for chair in _chairs_in(player, games):
        give_up(chair)


def void_games_between(one: Player, other: Player) -> None:
    """Ends the games of two players who turn out to be one person. Needs a transaction."""
    for chair in _chairs_in(one, open_tables(one).filter(pk__in=other.chairs.values("game"))):
        cut_short(chair, stopped=Stop.ONE_PLAYER)


def _chairs_in(player: Player, games: QuerySet[Game]) -> list[Chair]:
    locked = games.order_by("pk").select_for_update(of=["self"])
    return [chair for game in locked if (chair := game.chair_of(player.pk))]


def _have_both_moved(game: Game) -> bool:
    moved: set[Seat] = set()
    for hand in game.hands.order_by("number"):
        moved.update(made.seat for made in state_of(hand).table.history)
        if len(moved) == len(Seat):
            return True
    return False

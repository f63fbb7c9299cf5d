"""The ways in which a game ends short of its target."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.errors import IllegalError
from engine.seats import Seat
from games.models import Chair, Game, Player
from games.models.game import Stop
from games.play.queries import sitting_at
from games.play.saving import advance, bring_to


@transaction.atomic
def give_up(chair: Chair) -> None:
    if not chair.game.can_be_resigned:
        raise IllegalError("Only an unfinished game to the target can be resigned.")
    forfeit(chair, resigned=True)
    Chair.objects.filter(pk=chair.pk).update(missed_the_end=False)


def forfeit(chair: Chair, **how: Any) -> None:
    """The other seat wins, unless two people have yet to make a move each."""
    if chair.game.pace and not _have_both_moved(chair.game):
        _end(chair, stopped=Stop.EARLY)
    else:
        _end(chair, winner=chair.side.other, **how)


def hold_still(player: Player) -> bool:
    """Makes the player's moves and new games wait for this transaction. False if they are gone.

    Games first, since a move locks its game before it comes to a chair or a player.
    """
    at_table = player.chairs.exclude(stage=Game.Stage.GAME_OVER).values("game")
    list(Game.objects.filter(pk__in=at_table).order_by("pk").select_for_update().values("pk"))
    return bool(list(Player.objects.filter(pk=player.pk).select_for_update().values("pk")))


def leave_tables(player: Player) -> None:
    """Gives up the games that someone else would be left waiting in. Needs a transaction."""
    for chair in _chairs_in(player, player.games.all()):
        give_up(chair)


def void_games_between(one: Player, other: Player) -> None:
    """For two players who turn out to be one person. Needs a transaction."""
    for chair in _chairs_in(one, one.games.filter(pk__in=other.chairs.values("game"))):
        _end(chair, stopped=Stop.ONE_PLAYER)


def _chairs_in(player: Player, games: QuerySet[Game]) -> list[Chair]:
    unfinished = games.exclude(pace="").filter(finished_at=None).select_for_update(of=["self"])
    return [chair for game in unfinished if (chair := game.chair_of(player.pk))]


@transaction.atomic
def _end(chair: Chair, **ending: Any) -> None:
    game, number = chair.game, chair.game.hand_number
    ending["finished_at"] = timezone.now()
    advance(game, chair.side, stage=Game.Stage.GAME_OVER, hand_shown=number, **ending)
    bring_to(Game.Stage.GAME_OVER, game, number)
    if game.pace:
        game.chairs.update(missed_the_end=True)


def _have_both_moved(game: Game) -> bool:
    moved: set[Seat] = set()
    for hand in game.hands.order_by("number"):
        moved.update(event.seat for event in sitting_at(hand).state.table.history)
        if len(moved) == len(Seat):
            return True
    return False

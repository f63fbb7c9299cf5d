"""The ways in which a game ends short of its target."""

from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from engine.errors import IllegalError
from engine.seats import Seat
from games.models import Chair, Game, Invitation, Player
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
    """Ends the game against this seat: as a loss, or with no result if it is too early for one."""
    if would_lose(chair):
        _end(chair, winner=chair.side.other, **how)
    else:
        _end(chair, stopped=Stop.EARLY)


def would_lose(chair: Chair) -> bool:
    """Whether leaving now is a loss. In a rated game it is from the first sight of the cards."""
    game = chair.game
    return not game.pace or (game.rated and chair.has_come) or _have_both_moved(game)


def open_tables(player: Player) -> QuerySet[Game]:
    """The games that someone else would be left waiting in."""
    return player.games.exclude(pace="").filter(finished_at=None)


def lock_tables(player: Player) -> None:
    """Locks a player's invitations, and every game that they or another person could change."""
    invitations = Invitation.objects.filter(Q(host=player) | Q(invitee=player))
    chairs = player.chairs.exclude(stage=Game.Stage.GAME_OVER, face="")
    for rows in (invitations, Game.objects.filter(pk__in=chairs.values("game"))):
        list(rows.order_by("pk").select_for_update().values("pk"))


@transaction.atomic
def resign_all(player: Player, games: QuerySet[Game]) -> None:
    """Resigns `games`, which are some of the player's `open_tables`."""
    for chair in _chairs_in(player, games):
        give_up(chair)


def void_games_between(one: Player, other: Player) -> None:
    """Ends the games of two players who turn out to be one person. Needs a transaction."""
    for chair in _chairs_in(one, open_tables(one).filter(pk__in=other.chairs.values("game"))):
        _end(chair, stopped=Stop.ONE_PLAYER)


def _chairs_in(player: Player, games: QuerySet[Game]) -> list[Chair]:
    locked = games.order_by("pk").select_for_update(of=["self"])
    return [chair for game in locked if (chair := game.chair_of(player.pk))]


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

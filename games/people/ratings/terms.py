"""Which games are rated, and whose rating they move, so that a rating has to be earned."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from engine.errors import IllegalError
from engine.rules import Rules
from games.models import Chair, Game, Player
from games.models.game import NO_RESULT
from games.models.locks import lock_players
from games.people.ratings.queries import open_against_loretta

MAX_WAIT = timedelta(days=3)
FRESH_UNDER = 5
ESTABLISHED_AT = 10
"""From this many rated games a player is in the standings, and no fresh account moves them."""
GAMES_A_DAY = 3


def is_held(own_games: int, opponents_games: int) -> bool:
    """Whether a rating stays as it is, because anyone can make a fresh account to lose with."""
    return own_games >= ESTABLISHED_AT and opponents_games < FRESH_UNDER


def have_played_enough(one: int | None, other: int | None) -> bool:
    """Whether two players have begun all the rated games that they may in 24 hours."""
    if one is None or other is None:
        return False
    at_tables = Chair.objects.filter(face__gt="").values("game")
    shared = at_tables.filter(player=one).intersection(at_tables.filter(player=other))
    since = timezone.now() - timedelta(days=1)
    today = Game.objects.filter(pk__in=shared, rated=True, started_at__gt=since)
    return today.exclude(stopped__in=NO_RESULT).count() >= GAMES_A_DAY


def overdue_chair(player: Player) -> Chair | None:
    """A seat at which the player has kept someone waiting too long in a rated game."""
    return player.chairs.filter(
        game__rated=True,
        game__finished_at=None,
        game__awaits=F("seat"),
        game__turn_began__lt=timezone.now() - MAX_WAIT,
    ).first()


def check_may_play_rated(player: Player, rules: Rules) -> None:
    if player.user_id is None:
        raise IllegalError("Rated games are for players with an account. Sign in, or make one.")
    if rules != Rules():
        raise IllegalError(
            "A rated game is played to 100, without Oklahoma or big gin. "
            "Change the rules, or untick Rated."
        )
    if chair := overdue_chair(player):
        raise IllegalError(
            f"{chair.other} has waited over {MAX_WAIT.days} days for your move in a rated "
            "game. Move or resign there before you start another."
        )


def check_none_open(player: Player) -> None:
    """Needs the transaction that starts the game, for which a second tab then waits."""
    lock_players(player.pk)
    if open_against_loretta(player):
        raise IllegalError(
            "You have one rated game against Loretta at a time. Finish or resign the one that is "
            "waiting, or play this one unrated."
        )

"""Who may start a rated game. Games wait for ever, so these keep walking away from paying."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from engine.errors import IllegalError
from engine.rules import Rules
from games.models import Player
from games.ratings.queries import open_against_loretta

LONGEST_WAIT = timedelta(days=3)


def check_may_play_rated(player: Player, rules: Rules) -> None:
    if player.user_id is None:
        raise IllegalError("Rated games are for players with an account. Sign in, or make one.")
    if rules != Rules():
        raise IllegalError(
            "A rated game is played to 100, without Oklahoma or big gin. "
            "Change the rules, or untick Rated."
        )
    overdue = player.chairs.filter(
        game__rated=True,
        game__finished_at=None,
        game__awaits=F("seat"),
        game__turn_began__lt=timezone.now() - LONGEST_WAIT,
    )
    if chair := overdue.first():
        raise IllegalError(
            f"{chair.other} has waited over {LONGEST_WAIT.days} days for your move in a rated "
            "game. Move or resign there before you start another."
        )


def check_none_open(player: Player) -> None:
    """Needs the transaction that starts the game, for which a second tab then waits."""
    Player.objects.select_for_update(no_key=True).get(pk=player.pk)
    if open_against_loretta(player):
        raise IllegalError(
            "You have one rated game against Loretta at a time. Finish or resign the one that is "
            "waiting, or play this one unrated."
        )

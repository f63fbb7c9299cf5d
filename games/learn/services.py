"""Starts a go at a lesson, and keeps its place."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone

from engine.hand import Hand as HandState
from engine.loretta import Level, Opponent
from games.learn import script as first
from games.learn.queries import unfinished_go
from games.models import Game, Go, Player
from games.play.dealing import start_fixed
from games.play.queries import Sitting
from games.play.saving import advance

# The lessons' words describe what these very versions do.
FIRST_OPPONENT = Opponent(Level.EASY, 1)


def open_first_lesson(player: Player) -> Game:
    """Where the player left off, or else from the start."""
    hands, kind = first.script().hands, Game.Kind.TUTORIAL
    return _open(player, first.SLUG, hands, FIRST_OPPONENT, kind=kind, title=first.TITLE)


def _open(
    player: Player, slug: str, hands: Sequence[HandState], loretta: Opponent, **fields: Any
) -> Game:
    if go := unfinished_go(player, slug):
        return go.game
    with transaction.atomic():
        deals, rules = [hand.deal for hand in hands], hands[0].table.rules
        game = start_fixed(player, deals, rules, loretta, **fields)
        Go.objects.create(game=game, lesson=slug)
    return game


def stay_put(sitting: Sitting) -> None:
    """For a step that moves no card. It too must make the forms before it stale."""
    advance(sitting.game, sitting.seat, moved=sitting.game.revision + 1)


def finish_step(go: Go) -> None:
    go.step += 1
    if go.step == len(first.script().steps):
        go.met_at = timezone.now()
    go.save()

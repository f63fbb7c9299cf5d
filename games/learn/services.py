"""Starts a go at a lesson, keeps its place, and ends it."""

from django.db import transaction
from django.utils import timezone

from engine.rules import Rules
from games.learn import exercise, script
from games.learn.course import Lesson, Match
from games.learn.queries import unfinished_game
from games.models import Game, Go, Player
from games.play.dealing import start_fixed, start_game
from games.play.queries import Sitting
from games.play.saving import advance


def open_lesson(player: Player, lesson: Lesson) -> Game:
    """Where the player left off, or else from the start."""
    if game := unfinished_game(player, lesson):
        return game
    if isinstance(lesson.task, Match):
        return start_game(player, Rules(), lesson.task.level)
    with transaction.atomic():
        game = _deal(player, lesson.task, lesson.title)
        Go.objects.create(game=game, lesson=lesson.slug)
    return game


def _deal(player: Player, task: script.Script | exercise.Exercise, title: str) -> Game:
    if isinstance(task, script.Script):
        deals, kind = [hand.deal for hand in task.hands], Game.Kind.TUTORIAL
        return start_fixed(player, deals, Rules(), script.OPPONENT, kind=kind, title=title)
    return start_fixed(
        player,
        [task.start.deal],
        task.start.table.rules,
        exercise.OPPONENT,
        opening=task.start.moves,
        scores=task.scores,
        kind=Game.Kind.LESSON,
        title=title,
    )


def stay_put(sitting: Sitting) -> None:
    """For a step that moves no card. It too must make the forms before it stale."""
    advance(sitting.game, sitting.seat, moved=sitting.game.revision + 1)


def finish_step(go: Go, *, of: int) -> None:
    go.step += 1
    if go.step == of:
        go.met_at = timezone.now()
    go.save()


def conclude(sitting: Sitting, verdict: exercise.Verdict) -> None:
    """A hand that has ended is still counted as ever. Any other stops here."""
    game, now = sitting.game, timezone.now()
    if verdict.is_met:
        Go.objects.filter(game=game).update(met_at=now)
    if sitting.state.result is None:
        advance(game, sitting.seat, stage=Game.Stage.GAME_OVER, finished_at=now)

"""Starts an attempt at a lesson, keeps its place, and ends it."""

from django.db import transaction
from django.utils import timezone

from engine.rules import Rules
from games.learn.lessons import exercise, script
from games.learn.lessons.course import GameToWin, Lesson
from games.learn.lessons.queries import unfinished_game
from games.models import Game, LessonAttempt, Player, Stage
from games.table.dealing import start_fixed, start_game
from games.table.pov import HandPov
from games.table.saving import advance, move_on

TUTORIAL = "tutorial"
EXERCISE = "lesson"


def open_lesson(player: Player, lesson: Lesson) -> Game:
    """Finds the game that the player left, or else starts one."""
    if game := unfinished_game(player, lesson):
        return game
    if isinstance(lesson.task, GameToWin):
        return start_game(player, Rules(), lesson.task.level)
    with transaction.atomic():
        game = _deal(player, lesson.task, lesson.title)
        LessonAttempt.objects.create(game=game, lesson=lesson.slug)
    return game


def _deal(player: Player, task: script.Script | exercise.Exercise, title: str) -> Game:
    if isinstance(task, script.Script):
        deals, kind = [hand.deal for hand in task.hands], TUTORIAL
        return start_fixed(player, deals, Rules(), script.OPPONENT, kind=kind, title=title)
    return start_fixed(
        player,
        [task.start.deal],
        task.start.table.rules,
        exercise.OPPONENT,
        opening=task.start.moves,
        scores=task.scores,
        kind=EXERCISE,
        title=title,
    )


def pass_without_a_move(pov: HandPov) -> None:
    """Raises the revision for a step that moves no card, so that earlier forms go stale."""
    advance(pov.game, moved=pov.game.revision + 1)


def finish_step(attempt: LessonAttempt, *, of: int) -> None:
    attempt.step += 1
    if attempt.step == of:
        attempt.met_at = timezone.now()
    attempt.save()


def conclude(pov: HandPov, verdict: exercise.Verdict) -> None:
    """Records a verdict, and stops an unfinished hand. A finished one is counted as ever."""
    game, now = pov.game, timezone.now()
    if verdict.is_met:
        LessonAttempt.objects.filter(game=game).update(met_at=now)
    if pov.state.result is None:
        advance(game, finished_at=now)
        move_on(pov.chair, stage=Stage.GAME_OVER)

"""An exercise at the table: its goal in view, and a verdict as soon as there is one."""

from dataclasses import replace

from django.db import transaction
from django.http import QueryDict

from engine.coach.hint import Hint
from engine.moves import Kind, Move
from games.learn import services
from games.learn.asks import Press
from games.learn.course import Lesson, course
from games.learn.exercise import Exercise
from games.models import Game
from games.play import views as table
from games.play.asides import Aside
from games.play.presenters import table_context
from games.play.queries import Sitting
from games.play.summary import spreads


def act(sitting: Sitting, data: QueryDict) -> tuple[Sitting, Aside]:
    _, exercise = _lesson_at(sitting)
    if "move" not in data or table.is_stale(sitting.chair, data):
        sitting, aside = table.act(sitting, data)
        return sitting, _with_lessons_hint(exercise, sitting, aside)
    if correction := _correction(exercise, sitting, Move.parse(data.get("move", ""))):
        return sitting, correction
    with transaction.atomic():
        sitting, aside = table.act(sitting, data)
        if verdict := exercise.verdict(sitting.state):
            services.conclude(sitting, verdict)
    return sitting, aside


def _with_lessons_hint(exercise: Exercise, sitting: Sitting, aside: Aside) -> Aside:
    if aside.hinted is None:
        return aside
    hint = exercise.hint(sitting.state, Hint(aside.hinted, aside.reason))
    knocking = hint.move.kind is Kind.KNOCK
    return replace(aside, knocking=knocking, hinted=hint.move, reason=hint.reason)


def _correction(exercise: Exercise, sitting: Sitting, move: Move) -> Aside | None:
    ask, view, press = exercise.ask_at(sitting.state), sitting.view(), Press.of(move)
    is_playable = sitting.chair.stage == Game.Stage.PLAYING and move in view.legal_moves()
    if ask and ask.is_guided and is_playable and press not in ask.right:
        return Aside(knocking=move.kind is Kind.KNOCK, reason=ask.word_on(press, view))
    return None


def context(sitting: Sitting, aside: Aside, *, whole_page: bool) -> dict[str, object]:
    lesson, exercise = _lesson_at(sitting)
    shown = table_context(sitting, aside, whole_page=whole_page)
    won = shown["points"]
    assert isinstance(won, tuple)
    shown["points"] = tuple(map(sum, zip(exercise.scores, won, strict=True)))
    if sitting.chair.stage != Game.Stage.GAME_OVER:
        return {**shown, "goal": lesson.goal, "from_memory": False}
    verdict, (yours, hers) = exercise.verdict(sitting.state), spreads(sitting.state)
    face = "delighted" if verdict and verdict.is_met else "calm"
    return {
        **shown,
        "taught": lesson,
        "verdict": verdict,
        "yours": yours,
        "hers": hers,
        "face": face,
    }


def _lesson_at(sitting: Sitting) -> tuple[Lesson, Exercise]:
    lesson = course()[sitting.game.go.lesson]
    assert isinstance(lesson.task, Exercise)
    return lesson, lesson.task

"""An exercise at the table: its goal in view, and a verdict as soon as there is one."""

from dataclasses import replace

from django.db import transaction
from django.http import QueryDict

from engine.coach.hint import Hint
from engine.moves import Kind, Move
from games.learn.lessons import services
from games.learn.lessons.asks import Press
from games.learn.lessons.course import Lesson, course
from games.learn.lessons.exercise import Exercise
from games.models import Stage
from games.table.actions import is_stale
from games.table.feedback import Feedback
from games.table.game_kind import Context, Proceed
from games.table.pov import HandPov
from games.table.summary import spreads


def act(pov: HandPov, data: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
    _, exercise = _lesson_at(pov)
    if "move" not in data or is_stale(pov.chair, data):
        pov, feedback = proceed()
        return pov, _with_lessons_hint(exercise, pov, feedback)
    if correction := _correction(exercise, pov, Move.parse(data.get("move", ""))):
        return pov, correction
    with transaction.atomic():
        pov, feedback = proceed()
        if verdict := exercise.verdict(pov.state):
            services.conclude(pov, verdict)
    return pov, feedback


def _with_lessons_hint(exercise: Exercise, pov: HandPov, feedback: Feedback) -> Feedback:
    if feedback.hinted is None:
        return feedback
    hint = exercise.hint(pov.state, Hint(feedback.hinted, feedback.reason))
    knocking = hint.move.kind is Kind.KNOCK
    return replace(feedback, knocking=knocking, hinted=hint.move, reason=hint.reason)


def _correction(exercise: Exercise, pov: HandPov, move: Move) -> Feedback | None:
    ask, view, press = exercise.ask_at(pov.state), pov.view(), Press.of(move)
    is_playable = pov.chair.stage == Stage.PLAYING and move in view.legal_moves()
    if ask and ask.is_guided and is_playable and press not in ask.right:
        return Feedback(knocking=move.kind is Kind.KNOCK, reason=ask.word_on(press, view))
    return None


def context(pov: HandPov, shown: Context) -> Context:
    lesson, exercise = _lesson_at(pov)
    points = tuple(map(sum, zip(exercise.scores, shown["points"], strict=True)))
    context = {"lesson": lesson, "points": points, "onward": "How did I do?"}
    if shown["phase"] != Stage.GAME_OVER:
        return context
    verdict = exercise.verdict(pov.state)
    yours, hers = spreads(pov.state, pov.seat, pov.chair.names)
    face = "delighted" if verdict and verdict.is_met else "calm"
    return context | {"verdict": verdict, "yours": yours, "hers": hers, "face": face}


def _lesson_at(pov: HandPov) -> tuple[Lesson, Exercise]:
    lesson = course()[pov.game.lesson_attempt.lesson]
    assert isinstance(lesson.task, Exercise)
    return lesson, lesson.task

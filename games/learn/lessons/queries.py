"""Where a player stands in the course. It is all read from their games, and so follows them."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import F, Min, QuerySet, Subquery

from games.learn.lessons.course import GameToWin, Lesson, course
from games.models import Chair, Game, LessonAttempt, Player, Stage
from games.table.dealing import AGAINST_LORETTA


class LessonStatus(NamedTuple):
    lesson: Lesson
    met_at: datetime | None
    """When its goal was first met."""
    is_begun: bool


class CourseProgress(NamedTuple):
    marks: list[LessonStatus]

    @property
    def done(self) -> int:
        return sum(mark.met_at is not None for mark in self.marks)

    @property
    def up_next(self) -> LessonStatus | None:
        """The first open lesson after the one passed last, so a skipped one holds nobody back."""
        passed = [(mark.met_at, index) for index, mark in enumerate(self.marks) if mark.met_at]
        start = max(passed)[1] if passed else 0
        in_turn = self.marks[start:] + self.marks[:start]
        return next((mark for mark in in_turn if not mark.met_at), None)


def progress_of(player: Player | None) -> CourseProgress:
    met = dict(attempts_of(player).values_list("lesson").annotate(Min("met_at")))
    begun = set(_unfinished_attempts(player).values_list("lesson", flat=True))
    for lesson in course().values():
        if isinstance(lesson.task, GameToWin):
            wins = _games_for(player, lesson.task).filter(game__winner=F("seat"))
            met[lesson.slug] = wins.aggregate(first=Min("game__finished_at"))["first"]
            if unfinished_game(player, lesson):
                begun.add(lesson.slug)
    return CourseProgress(
        [LessonStatus(one, met.get(slug), slug in begun) for slug, one in course().items()]
    )


def unfinished_game(player: Player | None, lesson: Lesson) -> Game | None:
    """Finds the lesson's unfinished game: the latest, since signing in can bring several."""
    found: Chair | LessonAttempt | None
    if isinstance(lesson.task, GameToWin):
        chairs = _games_for(player, lesson.task).filter(game__finished_at=None)
        found = chairs.order_by("game__played_at").last()
    else:
        attempts = _unfinished_attempts(player).filter(lesson=lesson.slug)
        found = attempts.order_by("game__played_at").last()
    return found.game if found else None


def interrupted_attempt(player: Player) -> LessonAttempt | None:
    """Finds a lesson left with nothing played since, so that a skipped one never nags."""
    latest = player.games.order_by("-played_at").values("pk")[:1]
    return _unfinished_attempts(player).filter(game=Subquery(latest)).select_related("game").first()


def attempts_of(player: Player | None) -> QuerySet[LessonAttempt]:
    return (
        LessonAttempt.objects.filter(game__player=player)
        if player
        else LessonAttempt.objects.none()
    )


def _unfinished_attempts(player: Player | None) -> QuerySet[LessonAttempt]:
    return attempts_of(player).exclude(game__chairs__stage=Stage.GAME_OVER)


def _games_for(player: Player | None, match: GameToWin) -> QuerySet[Chair]:
    chairs = player.chairs.all() if player else Chair.objects.none()
    chairs = chairs.filter(game__kind=AGAINST_LORETTA, game__chairs__level__in=match.levels)
    return chairs.filter(assisted=False) if match.must_be_unassisted else chairs

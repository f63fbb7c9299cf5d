"""Lessons, as the table knows them. Each stands between the player and their moves."""

from django.http import QueryDict

from games.learn.lessons import judging, tutorial
from games.learn.lessons.services import EXERCISE, TUTORIAL
from games.table.feedback import Feedback
from games.table.game_kind import Aid, Context, Parts, Proceed, register
from games.table.kinds import FixedHands
from games.table.pov import HandPov


class Taught(FixedHands):
    why_closed = "in a lesson"
    has_remarks = False
    parts = Parts(head="learn/lessons/head.html")

    def context(self, pov: HandPov, shown: Context) -> Context:
        return {"stakes": "Lesson", "from_memory": False}


@register
class FirstLesson(Taught):
    name = TUTORIAL
    aids = frozenset()
    parts = Taught.parts._replace(
        ending="learn/lessons/tutorial/ending.html",
        around="learn/lessons/tutorial/first_game.html",
        prompt="learn/lessons/tutorial/says.html",
        aids="learn/lessons/tutorial/skip.html",
    )

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        return tutorial.act(pov, form, proceed)

    def context(self, pov: HandPov, shown: Context) -> Context:
        return super().context(pov, shown) | tutorial.context(pov, shown)


@register
class ExerciseLesson(Taught):
    name = EXERCISE
    aids = frozenset({Aid.HINT})
    parts = Taught.parts._replace(
        ending="learn/lessons/exercise/ending.html", banner="learn/lessons/exercise/goal.html"
    )

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        return judging.act(pov, form, proceed)

    def context(self, pov: HandPov, shown: Context) -> Context:
        return super().context(pov, shown) | judging.context(pov, shown)

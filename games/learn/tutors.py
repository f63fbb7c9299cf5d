"""What the table is told of lessons."""

from games.learn import judging, tutorial
from games.models import Game
from games.play.views import Tutor

TUTORS: dict[str, Tutor] = {
    Game.Kind.TUTORIAL: Tutor(tutorial.act, tutorial.context),
    Game.Kind.LESSON: Tutor(judging.act, judging.context),
}

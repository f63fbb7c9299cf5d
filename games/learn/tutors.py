"""What the table is told of lessons."""

from games.learn import tutorial
from games.models import Game
from games.play.views import Tutor

TUTORS: dict[str, Tutor] = {Game.Kind.TUTORIAL: Tutor(tutorial.act, tutorial.context)}

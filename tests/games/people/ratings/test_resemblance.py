import pytest

from engine.coach.review import VERSION
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.models import Chair, Hand, Review
from games.people.ratings.resemblance import ACCURACY, resemblance
from games.table.dealing import start_game
from tests.games.people.ratings.rated import player


def reviewed(*losses):
    """A hand for each, of one decision that lost so much: 0 is an accuracy of 100, and 1 of 72."""
    for lost in losses:
        game = start_game(player("Ann"), Rules(), Level.EASY)
        game.hands.update(outcome="dead", finished_at=game.started_at)
        figures = {"result": 0, "deal": 0, "draws": 0, "decisions": -lost, "lost": lost}
        Review.objects.create(
            hand=game.hands.get(),
            seat=0,
            version=VERSION,
            counted=1,
            errors=[],
            verdicts=[],
            **figures,
        )


@pytest.mark.parametrize("level", Level)
def test_each_levels_own_accuracy_names_that_level(level):
    found = resemblance([ACCURACY[level]] * 20)
    assert (found.lowest, found.level, found.highest) == (level, level, level)


def test_only_the_latest_hundred_count():
    assert resemblance([0] * 400 + [97] * 100) == (100, 97, 0)


def test_the_page_says_what_the_hands_can_bear(ann):
    def says():
        return ann.get("/stats/").words("#resemblance")

    reviewed(*[0, 1] * 9, 0)
    assert "too few hands to tell. It takes 20" in says()
    reviewed(1)
    assert "nearest to Standard . That is not yet sure: it could be anything from Easy to" in says()
    reviewed(*[0.45] * 10)
    assert "nearest to Standard . Over your last 30 reviewed hands" in says()


def test_assisted_games_and_older_reviews_are_left_out(ann):
    reviewed(*[0] * 21)
    first, second = Hand.objects.all()[:2]
    Chair.objects.filter(game=first.game, seat=Seat.FIRST).update(assisted=True)
    Review.objects.filter(hand=second).update(version="1.1")
    assert "and you have 19." in ann.get("/stats/").words("#resemblance")

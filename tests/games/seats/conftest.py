import pytest

from engine.rules import Rules
from games.models import Player
from games.play.dealing import new_hand, start_between
from tests.engine.positions import WORKED
from tests.visitor import Visitor


@pytest.fixture
def seat_two(db):
    """Ann in the first seat and Bob in the second, each with the table open."""

    def seat(deal=None, rules=None):
        people = [Visitor(), Visitor()]
        for person, name in zip(people, ("Ann", "Bob"), strict=True):
            person.sign_up(name)
        game = start_between(*Player.objects.order_by("pk"), rules or Rules())
        if deal:
            game.hands.all().delete()
            new_hand(game, 1, deal, (0, 0)).save()
        for person in people:
            person.game = game
            person.reload()
        return people

    return seat


@pytest.fixture
def bob_has_knocked(seat_two):
    """The worked hand, won by 23 from the second seat. Both are at Lay off."""
    ann, bob = seat_two(WORKED.swapped())
    bob.play("take, knock QD")
    ann.reload()
    return ann, bob

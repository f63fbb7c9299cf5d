import pytest

from engine.rules import Rules
from games.friends.invitations import start_between
from games.models import Chair, Player
from tests.engine.positions import WORKED
from tests.games.friends.pair import dealt
from tests.visitor import Visitor


@pytest.fixture
def seat_two(db):
    """Ann in the first seat and Bob in the second, each with the table open."""

    def seat(deal=None, rules=None):
        people = [Visitor(), Visitor()]
        for person, name in zip(people, ("Ann", "Bob"), strict=True):
            person.sign_up(name)
        chairs = [Chair(player=player, face="QH") for player in Player.objects.order_by("pk")]
        with dealt(deal):
            game = start_between(*chairs, rules or Rules(), "relaxed")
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

import pytest

from games.models import Player
from tests.games.friends.pair import member


def _account(name):
    person = member(name)
    person.player = Player.objects.get(user__username=name)
    return person


@pytest.fixture
def ann(db):
    return _account("Ann")


@pytest.fixture
def rude(db):
    return _account("Rude")

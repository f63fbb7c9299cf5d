import pytest
from django.db import transaction
from django.db.models import F

from games.management.audit import all_faults
from games.models import Game, Rating, RatingBucket, RatingChange
from games.people.ratings.loretta import RATINGS
from tests.games.friends.pair import under_way
from tests.games.people.ratings.rated import decide

changes, ratings = RatingChange.objects, Rating.objects
DAMAGE = [
    ("missing from a rating", lambda: changes.filter(number=3).delete()),
    ("their rating is missing", lambda: ratings.all().delete()),
    ("game 2 does not follow", lambda: changes.filter(number=2).update(mean=F("mean") + 0.01)),
    ("game 2 does not follow", lambda: changes.filter(number=1).delete()),
    ("wrong result or opponent", lambda: Game.objects.update(winner=1)),
    ("wrong result or opponent", lambda: changes.filter(number=3).update(mean_before=1)),
    ("not what their games add up to", lambda: ratings.update(mean=2000)),
    ("not what their games add up to", lambda: ratings.update(wins=9)),
    ("place in the standings does not follow", lambda: ratings.update(bucket=1500)),
    ("miscount the players at 1500", lambda: ratings.update(bucket=1500)),
    ("miscount the players at 1600", lambda: RatingBucket(1600, 1).save()),
]


@pytest.fixture(autouse=True)
def _three_rated_games(ann, bob):
    decide("Ann", won=True)
    decide("Ann", won=False)
    under_way(ann, bob, rated="on")
    ann.send(do="resign")


def test_the_audit_names_each_kind_of_damage():
    assert list(all_faults()) == []
    for fault, damage in DAMAGE:
        with transaction.atomic():
            damage()
            assert fault in " ".join(all_faults())
            transaction.set_rollback(True)


def test_it_notices_a_fixed_rating_that_was_altered(monkeypatch):
    monkeypatch.setitem(RATINGS, "standard@1", 1501)
    assert "wrong result or opponent" in " ".join(all_faults())


def test_a_rating_stands_when_staff_delete_its_games():
    Game.objects.all().delete()
    assert (changes.count(), list(all_faults())) == (4, [])

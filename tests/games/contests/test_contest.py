"""A contest with no date: the same secrecy and ranking as Today's deal."""

import pytest
from django.utils import timezone

from engine.errors import IllegalError
from engine.loretta import Level
from games.contests import queries, services
from games.management.audit import all_faults
from games.models import Board, Day, Player
from tests.games.contests.bare import HOUR, open_contest
from tests.visitor import Visitor

pytestmark = pytest.mark.postgres


@pytest.fixture
def contest(db):
    return open_contest(3, Level.STANDARD)


def enter(contest, name):
    person = Visitor()
    person.sign_up(name)
    person.game = services.enter(
        Player.objects.get(user__username=name), contest, "A cup", "contest"
    ).game
    person.reload()
    return person


def test_everyone_gets_the_same_hands_once_with_no_aid(contest):
    ann, bob = enter(contest, "Ann"), enter(contest, "Bob")
    assert ann.page.words(".hand") == bob.page.words(".hand")
    assert "Hand 1 of 3" in ann.page.words(".stakes")
    assert ann.send(do="hint").words(".refusal") == "Hint is closed until you finish these hands."
    assert services.enter(ann.game.solo.player, contest, "Again", "contest").game == ann.game


def test_it_is_secret_until_it_closes_and_then_its_ranks_freeze(contest, time_machine):
    ann, bob, late = (enter(contest, name) for name in ("Ann", "Bob", "Cy"))
    assert "Over the three hands" in ann.play_until("game-over", Level.EXPERT).words(".ending")
    bob.play_until("game-over", Level.EASY)
    details = f"/history/{ann.game.pk}/1/details/"
    assert "Stock: hidden" in ann.get(details).words("#record")
    with pytest.raises(IllegalError):
        queries.public_hands(contest)
    services.close(contest)
    assert contest.closed_at is None

    time_machine.move_to(contest.closes_at)
    late.play_until("game-over")
    services.close(contest)
    scores = Board.objects.get(contest=contest).standings.order_by("position")
    assert [row.score for row in scores] == sorted(
        [ann.game.solo.margin, bob.game.solo.margin], reverse=True
    )
    assert (queries.public_hands(contest).count(), len(contest.par)) == (6, 3)
    assert "hidden" not in ann.get(details).words("#record")
    assert (Day.objects.count(), list(all_faults())) == (0, [])
    assert not ann.get("/stats/").select("#daily, .tiles")


@pytest.mark.parametrize("hours", [-2, 2])
def test_nobody_enters_outside_its_hours(contest, time_machine, hours):
    time_machine.move_to(timezone.now() + hours * HOUR)
    with pytest.raises(IllegalError, match="not open"):
        services.enter(Player.objects.create(), contest, "A cup", "contest")

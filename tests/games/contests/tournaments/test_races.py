"""Requests at the same instant, each on its own connection."""

from functools import partial

import pytest

from games.contests.tournaments import entries, planning, progress, timetable
from games.contests.tournaments.audit import tournament_faults
from games.models import Chair, Game, Pairing, Tournament
from games.people.accounts.services import delete_account
from games.table.leaving import give_up
from tests.games.contests.clubs.club import account, enrol
from tests.games.contests.clubs.test_races import together
from tests.games.contests.tournaments.evening import HOUR, set_up, under_way

pytestmark = pytest.mark.django_db(transaction=True)


def afresh(tournament):
    return Tournament.objects.get(pk=tournament.pk)


def test_two_games_that_end_together_start_one_next_round(club, ann, time_machine):
    cup = under_way(club, "Ann Bob Cy Di", rounds=3)
    for number in (2, 3):
        games = Game.objects.filter(finished_at=None)
        assert together(*(partial(give_up, game.seats[0]) for game in games)) == 2
        assert (afresh(cup).round, afresh(cup).is_in_a_round) == (number - 1, False)
        time_machine.shift(timetable.PAUSE)
        pressing = partial(planning.start_now, afresh(cup), ann.player)
        together(progress.move_all_on, partial(progress.move_on, afresh(cup)), pressing)
        assert (afresh(cup).round, Pairing.objects.count(), Game.objects.count()) == (
            number,
            *[2 * number] * 2,
        )
    assert list(tournament_faults()) == []


def test_two_tournaments_that_start_together_seat_a_player_once(club, time_machine):
    cups = [set_up(club, "Ann Bob Cy Di") for _ in range(2)]
    time_machine.shift(HOUR / 4)
    together(*(partial(progress.move_on, afresh(cup)) for cup in cups))
    assert Chair.objects.count() == 4


def test_one_gets_the_last_place(club):
    cup = set_up(club, " ".join("ABCDEFGHI"), format="round-robin")
    enrol(club, "X", "Y", "Z")
    assert together(*(partial(entries.enter, afresh(cup), account(name)) for name in "XYZ")) == 1


def test_an_account_deleted_as_its_round_starts_holds_nothing_up(club, time_machine):
    cup = set_up(club, "Ann Bob Cy")
    time_machine.shift(HOUR / 4)
    together(partial(delete_account, account("Bob").user), partial(progress.move_on, afresh(cup)))
    time_machine.shift(progress.RETRY_AFTER)
    progress.move_all_on()
    assert afresh(cup).round == 1
    assert not Chair.objects.filter(player=None, game__finished_at=None).exists()
    assert list(tournament_faults()) == []

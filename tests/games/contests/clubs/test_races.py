"""Requests at the same instant, each on its own connection."""

from contextlib import suppress
from functools import partial

import pytest

from engine.errors import IllegalError
from games.contests.clubs import events, members, standings
from games.contests.daily import dates
from games.contests.services import refresh_field
from games.models import Attempt, Club, Event, Membership, Period, Player
from games.models.clubs import Span
from tests.games.contests.clubs.club import DAY, account, enrol, open_event, score
from tests.games.contests.daily.field import finish
from tests.games.test_races import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def together(*acts):
    """How many were not refused."""
    waiting = list(acts)

    def act():
        with suppress(IllegalError):
            waiting.pop()()
            return True
        return False

    return sum(at_once(len(acts), act))


def joining(name, club):
    player, as_found = account(name), Club.objects.get(pk=club.pk)
    return lambda: members.join(player, as_found)


def seat(name):
    return Membership.objects.select_related("club", "player").get(player=account(name))


def test_one_gets_the_last_of_five_hundred_places(club):
    crowd = Player.objects.bulk_create(Player() for _ in range(498))
    Membership.objects.bulk_create(Membership(club=club, player=player) for player in crowd)
    Club.objects.update(size=499)
    assert together(*(joining(f"M{number}", club) for number in range(5))) == 1
    assert (Membership.objects.count(), Club.objects.get().size) == (500, 500)


def test_tabs_get_one_twentieth_club(ann):
    for number in range(19):
        members.found(ann.player, f"Club {number}")
    others = [members.found(account(f"M{number}"), "Another") for number in range(4)]
    founding = [lambda: members.found(ann.player, "One more")] * 2
    assert together(*founding, *(joining("Ann", club) for club in others)) == 1
    assert ann.player.memberships.count() == 20


def test_two_tabs_hand_over_once(club):
    enrol(club, "Bob", "Cy")
    one, other, bob, cy = map(seat, ("Ann", "Ann", "Bob", "Cy"))
    assert together(lambda: members.hand_over(one, bob), lambda: members.hand_over(other, cy)) == 1
    assert Membership.objects.filter(is_organiser=True).count() == 1


def test_the_organiser_and_the_heir_leave_at_once(club):
    enrol(club, "Bob", "Cy")
    ann, bob = seat("Ann"), seat("Bob")
    together(lambda: members.leave(ann), lambda: members.leave(bob))
    assert (seat("Cy").is_organiser, Club.objects.get().size) == (True, 1)


def test_an_event_is_either_begun_or_cancelled(club):
    enrol(club, "Bob")
    ann, bob, theirs, hers = seat("Ann"), seat("Bob"), open_event(club), Event.objects.get()
    assert together(lambda: events.enter(bob, theirs), lambda: events.cancel(ann, hers)) == 1
    assert Attempt.objects.count() == Event.objects.count()


def test_finishers_at_once_are_all_ranked(club):
    names = [f"M{number}" for number in range(4)]
    enrol(club, *names)
    open_event(club)

    def finish_and_look(name):
        score(Event.objects.get(), name, 1, 2, 3)
        refresh_field(Event.objects.get())

    together(*(partial(finish_and_look, name) for name in names))
    assert Event.objects.get().board.standings.count() == 4


def test_readers_at_once_leave_one_set_of_tables(club, time_machine):
    finish("Ann", 5)
    time_machine.shift(DAY)
    finish("Ann", 5)
    together(*[lambda: standings.up_to_date(Club.objects.get(), Span.WEEK, dates.today())] * 4)
    assert sorted(Period.objects.values_list("span", "size")) == [
        ("day", 1),
        ("day", 1),
        ("week", 1),
    ]

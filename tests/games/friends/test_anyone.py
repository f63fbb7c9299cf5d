import pytest
from django.utils import timezone

from games.friends import pairing
from games.models import Game, Invitation
from tests.games.friends.pair import HTMX, Friend, member
from tests.games.test_races import another_tab, at_once


def queue(person):
    page = person.post("/friends/anyone/")
    return page, page.response.request["PATH_INFO"]


def test_the_first_is_told_that_nobody_is_there_and_the_second_is_seated_with_them():
    ann, bob = member("Ann"), member("Bob")
    page, place = queue(ann)
    assert page.words("h1") == "Nobody else is waiting"
    assert "Play Loretta meanwhile She is the computer" in page.words("main")
    bob.sit(queue(bob)[0])
    assert "HX-Refresh" in ann.client.get(place, headers=HTMX)
    ann.sit(ann.get(place))
    game = Game.objects.get()
    assert (ann.game, bob.game) == (game, game)
    assert (game.pace, game.target, game.oklahoma, game.big_gin) == ("live", 100, False, False)


def test_a_guest_is_asked_to_sign_in():
    assert queue(Friend())[1] == "/accounts/login/"


def test_a_place_has_no_link_for_others_and_two_tabs_share_it():
    ann = member("Ann")
    place = queue(ann)[1]
    assert queue(ann)[1] == place
    assert member("Bob").client.post(place).status_code == 404
    assert not Game.objects.exists()


@pytest.mark.parametrize("how", ["silence", "leave", "cancel"])
def test_nobody_is_paired_with_a_player_who_has_stopped_waiting(how, time_machine):
    ann, bob = member("Ann"), member("Bob")
    place = queue(ann)[1]
    if how == "silence":
        time_machine.move_to(timezone.now() + pairing.QUEUE_TIMEOUT)
    else:
        ann.client.post(place, {"do": how})
    assert queue(bob)[0].words("h1") == "Nobody else is waiting"
    ann.get(place)
    assert Game.objects.exists() == (how != "cancel")


@pytest.mark.django_db(transaction=True)
def test_a_crowd_that_comes_at_once_is_seated_once_each():
    people = [member(f"Player {number}") for number in range(6)]
    places = [(person, person.client.post("/friends/anyone/").url) for person in people]
    for _ in range(4):
        asking = list(places)

        def ask(asking=asking):
            person, place = asking.pop()
            return person.client.get(place, headers=HTMX).status_code

        assert set(at_once(6, ask)) <= {200, 204}
    assert (Game.objects.count(), Invitation.objects.filter(game=None).count()) == (3, 0)


@pytest.mark.django_db(transaction=True)
def test_two_tabs_get_one_game():
    ann, others = member("Ann"), [member("Bob"), member("Cy")]
    at_once(4, lambda: another_tab(ann).post("/friends/anyone/"))
    for other in others:
        queue(other)
        at_once(2, lambda: another_tab(ann).post("/friends/anyone/", follow=True))
    assert Game.objects.count() == 1


def test_back_after_stop_waiting_leads_to_play_a_friend():
    ann = member("Ann")
    place = queue(ann)[1]
    ann.post(place, do="cancel")
    assert ann.client.get(place).url == "/friends/"


def test_the_two_never_have_one_face():
    for name in ("Ann", "Bob"):
        member(name).post("/friends/anyone/", face="JD")
    assert [chair.face for chair in Game.objects.get().seats] == ["JD", "QH"]

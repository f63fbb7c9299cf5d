"""A guest carries on in another browser."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Player
from tests.games.friends.pair import Friend, meet, member

pytestmark = pytest.mark.django_db


def link_of(guest):
    page = guest.post("/accounts/elsewhere/")
    assert "becomes you" in page.words("main")
    assert page.select("main svg title")
    return page.select_one("[data-invite]")["data-invite"]


def can_open(visitor, game):
    return visitor.client.get(game.get_absolute_url()).status_code == 200


def test_it_moves_only_on_a_press_and_only_once():
    ann, _ = meet()
    link, phone, third = link_of(ann), Friend(), Friend()
    assert phone.get(link).select("[data-action=continue]")
    assert not can_open(phone, ann.game)
    phone.post(link)
    assert can_open(phone, ann.game)
    assert third.post(link).response.status_code == 410
    assert not can_open(third, ann.game)


@pytest.mark.parametrize("how", ["ten minutes", "a newer link", "signing up"])
def test_what_ends_a_link(how, time_machine):
    ann, _ = meet()
    link, phone = link_of(ann), Friend()
    if how == "ten minutes":
        time_machine.move_to(timezone.now() + timedelta(minutes=10))
    elif how == "a newer link":
        link_of(ann)
    else:
        ann.sign_up("Ann")
    assert phone.post(link).response.status_code == 410
    assert (phone.is_signed_in, can_open(phone, ann.game)) == (False, False)


@pytest.mark.parametrize("other", [Friend, lambda: member("Ann")])
def test_it_brings_the_games_to_what_the_browser_has(other):
    ann, phone = Friend(), other()
    ann.start()
    phone.start()
    phone.post(link_of(ann))
    assert can_open(phone, ann.game)
    assert can_open(phone, phone.game)
    assert (Player.objects.count(), ann.is_signed_in) == (1, False)
    assert can_open(ann, phone.game) != phone.is_signed_in


def test_ones_own_opponent_cannot_hold_both_seats():
    ann, bob = meet()
    bob.post(link_of(ann))
    ann.game.refresh_from_db()
    assert ann.game.has_no_result


def test_an_account_gets_no_link():
    assert not member("Ann").post("/accounts/elsewhere/").select("[data-invite]")


def test_a_spent_invitation_says_how_to_carry_on():
    link = Friend().invite()
    Friend().join(link)
    assert "Carry on elsewhere" in Friend().get(link).words("main")

import pytest

from games.models import Game, Invitation
from tests.games.friends.pair import Friend, meet, under_way
from tests.games.test_races import at_once


@pytest.fixture
def ann_has_won():
    ann, bob = under_way(pace="live", target=150, face="JD")
    bob.send(do="resign")
    ann.reload()
    return ann, bob


def test_one_offers_and_the_other_accepts_on_the_same_terms(ann_has_won):
    ann, bob = ann_has_won
    old = bob.game
    assert bob.rematch().words("h1") == "Rematch offered"
    assert "Bob offers a rematch. Accept" in ann.catch_up().words("#rematch")
    ann.sit(ann.rematch())
    assert ann.game != old
    assert (ann.game.pace, ann.game.target, ann.game.seats[1].face) == ("live", 150, "JD")
    assert "Go to the rematch" in bob.catch_up().words("#rematch")
    assert bob.sit(bob.rematch()).words("#presence") == "Ann Guest, here"
    assert bob.game == ann.game


def test_the_offer_waits_on_the_home_page_of_a_player_who_has_gone(ann_has_won):
    ann, bob = ann_has_won
    bob.rematch()
    offer = ann.get("/").select_one(".tables a")["href"]
    assert "kept for another player" in Friend().post(offer).words("main")
    assert ann.post(offer).select("#table")


def test_an_offer_can_be_declined_and_made_again(ann_has_won):
    ann, bob = ann_has_won
    bob.rematch()
    offer = Invitation.objects.get(game=None).get_absolute_url()
    ann.post(offer, do="cancel")
    assert "withdrawn or declined" in bob.get(offer).words("main")
    assert ann.rematch().words("h1") == "Rematch offered"


@pytest.mark.django_db(transaction=True)
def test_both_pressing_at_once_makes_one_game(ann_has_won):
    people = list(ann_has_won)
    url = f"{people[0].game.get_absolute_url()}rematch/"
    assert at_once(2, lambda: people.pop().client.post(url).status_code) == [302, 302]
    assert Game.objects.count() == 2


def test_there_is_no_rematch_in_mid_game():
    assert "not over yet" in meet()[0].rematch().words("main")


def test_the_tally_counts_the_decided_games_of_these_two_alone(ann_has_won):
    ann, bob = ann_has_won
    under_way(ann, Friend())[0].send(do="resign")
    meet(ann, bob)[0].send(do="resign")
    under_way(bob, ann)[0].send(do="resign")
    assert "you 2, Ann 0" in ann.reload().words("#rematch")
    assert "you 0, Bob 2" in bob.reload().words("#rematch")


def test_an_offer_can_be_declined_at_the_table(ann_has_won):
    ann, bob = ann_has_won
    bob.rematch()
    url = f"{ann.game.get_absolute_url()}rematch/"
    assert not bob.post(url, do="decline").select("[value=decline]")
    assert ann.reload().words("[value=decline]") == "Decline"
    assert ann.post(url, do="decline").words("#rematch button") == "Rematch"
    assert Invitation.objects.get(game=None).is_cancelled

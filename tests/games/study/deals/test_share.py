from importlib import import_module

import pytest
from django.apps import apps

from games.models import Game, Share
from tests.visitor import Visitor, cards_named


@pytest.fixture
def hand_page(you):
    you.sign_up("Ann")
    return you.finish_worked_hand().get_absolute_url()


@pytest.fixture
def link(you, hand_page):
    return you.post(f"{hand_page}share/").select_one("#link")["value"]


def names(page, table):
    return [row[0] for row in page.rows(f"{table} tbody")]


def play_through(visitor, address, **choices):
    visitor.sit(visitor.post(address, **choices))
    return names(visitor.play_until("game-over"), ".ending")


def play_it_again(visitor, **choices):
    return play_through(visitor, f"/games/{visitor.game.pk}/replay/", **choices)


def test_a_friend_plays_a_shared_deal_once_and_both_compare(you, stranger, hand_page, link):
    landing = stranger.get(link).words("main")
    assert "Ann has a deal for you" in landing
    assert not cards_named(landing)
    stranger.sit(stranger.post(link))
    stranger.play("take, knock QD")
    assert names(stranger.play_until("game-over"), ".ending") == ["Ann", "You"]
    assert str(you.game.pk) not in str(stranger.page)
    assert stranger.post(link).phase == "game-over"
    assert you.get(hand_page).rows("#share tbody")[1] == ["Guest", "Standard", "Knock", "+23"]


def test_guests_are_told_apart_and_keep_their_numbers(you, hand_page, link):
    for moves in ("take, knock QD", "pass", "pass"):
        guest = Visitor()
        guest.sit(guest.post(link))
        guest.play(moves)
        guest.play_until("game-over")
    rows = {row[0]: row[-1] for row in you.get(hand_page).rows("#share tbody")}
    assert sorted(rows) == ["Guest (1)", "Guest (2)", "Guest (3)", "You"]
    assert rows["Guest (1)"] == "+23" != rows["Guest (3)"]


def test_the_friends_history_has_the_comparison(you, stranger, link):
    play_through(stranger, link)
    for page in map(stranger.get, (f"/history/{stranger.game.pk}/{end}" for end in ("", "1/"))):
        assert ["Ann", "Standard", "Knock", "+23"] in page.rows(".figures tbody")
        assert str(you.game.pk) not in str(page)


def test_a_friends_replays_keep_the_comparison_and_stay_their_own(you, stranger, hand_page, link):
    play_through(stranger, link)
    assert play_it_again(stranger) == ["Ann", "The first time", "This time"]
    assert play_it_again(stranger, seat="hers")[0] == "Loretta, against Ann"
    assert names(you.get(hand_page), ".columns") == ["You", "Guest"]


def test_revoking_closes_the_link_and_keeps_the_results(you, stranger, hand_page, link):
    play_through(stranger, link)
    assert names(you.post(f"{hand_page}share/", revoke=""), "#share") == ["You", "Guest"]
    assert names(stranger.reload(), ".ending") == ["Ann", "You"]
    for page in (stranger.get(link), Visitor().post(link)):
        assert page.response.status_code == 404
        assert "revoked" in page.words("main")
        assert "sign in" not in page.words("main").lower()


def test_a_new_link_neither_revives_the_old_nor_gives_a_second_go(you, stranger, hand_page, link):
    play_through(stranger, link)
    you.post(f"{hand_page}share/", revoke="")
    new_link = you.post(f"{hand_page}share/").select_one("#link")["value"]
    assert stranger.get(link).response.status_code == 404
    assert stranger.post(new_link).phase == "game-over"


def test_the_sharer_is_not_among_her_friends(you, hand_page, link):
    assert "your own link" in you.get(link).words("h1")
    assert play_through(you, link) == ["The first time", "This time"]
    elsewhere = Visitor()
    play_through(elsewhere, link)
    elsewhere.sign_in("Ann")
    assert names(you.get(hand_page), "#share") == []


def test_a_friend_who_also_played_as_a_guest_is_listed_once(you, stranger, hand_page, link):
    stranger.sign_up("Bo")
    play_through(stranger, link)
    elsewhere = Visitor()
    elsewhere.sit(elsewhere.post(link))
    elsewhere.send(do="hint")
    elsewhere.play_until("game-over")
    elsewhere.sign_in("Bo")
    assert names(you.get(hand_page), "#share") == ["You", "Bo"]
    assert elsewhere.sit(elsewhere.post(link)).phase == "game-over"
    assert elsewhere.game == stranger.game


def test_the_invitation_does_not_call_loretta_assisted(you, stranger, link):
    you.game.chairs.filter(seat=0).update(assisted=True)
    assert stranger.get(link).select_one("form.paper .small").text == "Loretta at Standard"


def test_a_friend_keeps_their_own_hands_when_the_sharer_leaves(you, stranger, link):
    play_through(stranger, link)
    play_it_again(stranger)
    you.game.solo.player.delete()
    assert names(stranger.reload(), ".ending") == ["The first time", "This time"]


@pytest.mark.parametrize("number", [1, 2])
def test_a_hand_that_is_not_over_cannot_be_shared(you, number):
    you.start()
    assert you.post(f"/history/{you.game.pk}/{number}/share/").response.status_code in (404, 409)
    assert not Share.objects.exists()


def test_games_stored_by_release_1_are_pointed_at_their_originals(you, stranger, link):
    play_through(stranger, link)
    Game.objects.filter(pk=stranger.game.pk).update(source=None)
    shared, friends = you.game.hands.get(), stranger.game.hands.get()
    for visitor in (you, stranger) * 3:
        before = visitor.game.hands.get()
        visitor.sit(visitor.post(f"/games/{visitor.game.pk}/replay/"))
        Game.objects.filter(pk=visitor.game.pk).update(source=before)

    import_module("games.migrations.0005_original_hands").point_at_originals(apps, None)
    sources = [game.source for game in Game.objects.order_by("started_at")]
    assert sources == [None, shared, *[shared, friends] * 3]

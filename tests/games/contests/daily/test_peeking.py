"""Every way to see a card early, or to play one twice, is closed on the server."""

import json
from datetime import timedelta

import pytest

from games.models import Attempt, Day, Game, Share
from tests.games.contests.daily.field import board, start_daily
from tests.visitor import Visitor, cards_named


@pytest.fixture
def midway(you):
    """Ann has finished the first hand, and drawn in the second."""
    you.sign_up("Ann")
    start_daily(you)
    you.play_until("hand-over")
    you.carry_on()
    you.play_until("discard")
    return you


def holds_a_deck(text):
    day = Day.objects.order_by("date").first()
    return day.seed in text or any(deck[-30:] in text for deck in day.decks)


@pytest.mark.parametrize("action", ["undo", "hint", "resign"])
def test_aids_are_refused(midway, action):
    revision = midway.game.revision
    assert not midway.page.select(f"[value={action}]")
    page = midway.send(do=action)
    assert page.select(".refusal")
    assert not page.select(".is-hinted")
    assert midway.game.revision == revision


def test_no_route_replays_shares_or_shows_a_hand(midway):
    base = f"/history/{midway.game.pk}"
    assert midway.post(f"/games/{midway.game.pk}/replay/").response.status_code == 409
    for number in range(1, 6):
        refused = 409 if number <= 2 else 404
        for route in ("replay", "share"):
            assert midway.post(f"{base}/{number}/{route}/").response.status_code == refused
        assert not midway.get(f"{base}/{number}/").select("#viewer")
        assert not holds_a_deck(str(midway.get(f"{base}/{number}/details/")))
    assert (Game.objects.count(), Share.objects.count()) == (1, 0)


def test_the_export_holds_only_what_has_been_seen(midway):
    text = midway.download("json")
    (game,) = json.loads(text)["games"]
    assert len(game["hands"]) == 2
    assert not cards_named(game["hands"][1]["record"]) & midway.pov().view().unseen
    assert not holds_a_deck(text)


def test_starting_again_resumes(midway):
    game, table = midway.game, midway.page.words("#table")
    assert (start_daily(midway).words("#table"), midway.game) == (table, game)


def test_a_finisher_may_look_back_but_carry_nothing_away_until_the_close(midway, stranger, clock):
    midway.play_until("game-over")
    url, player_id = f"/history/{midway.game.pk}/1/", midway.game.solo.player_id
    theirs = f"/daily/2026-03-04/{player_id}/1/"
    assert midway.get(url).select("#viewer")
    pages = [
        midway.reload(),
        midway.get(url),
        midway.get(f"{url}details/"),
        midway.download("json"),
    ]
    assert stranger.get(theirs).response.status_code == 409

    midway.sit(midway.post(f"{url}replay/"))
    copy = f"/history/{midway.game.pk}/1/"
    pages += [
        midway.play_until("game-over"),
        midway.get(f"{copy}details/"),
        midway.download("json"),
    ]
    assert not any(holds_a_deck(str(page)) for page in pages)
    assert [midway.post(f"{to}share/").response.status_code for to in (url, copy)] == [409, 409]

    clock.shift(timedelta(hours=23))
    assert holds_a_deck(str(midway.get(f"{url}details/")))
    assert "Ann" in stranger.get(theirs).words(".spread-name")
    midway.post("/accounts/")
    assert stranger.get(theirs).response.status_code == 404


def test_signing_in_mid_attempt_gives_no_second_try_and_no_scouting(midway, clock):
    guest = Visitor()
    start_daily(guest)
    guest.play_until("game-over")
    scouted = guest.game
    guest.sit(guest.post(f"/history/{scouted.pk}/5/replay/"))
    guest.sign_in("Ann")
    assert Attempt.objects.get().game == midway.game
    assert len(board(guest)) == 1
    for url in (
        scouted.get_absolute_url(),
        f"/history/{scouted.pk}/5/",
        guest.game.get_absolute_url(),
    ):
        assert guest.get(url).response.status_code == 409
    games = json.loads(guest.download("json"))["games"]
    assert {hand["record"] for game in games[1:] for hand in game["hands"]} == {None}
    clock.shift(timedelta(hours=23))
    assert guest.get(f"/history/{scouted.pk}/5/").select("#viewer")


def test_a_guest_who_signs_up_mid_attempt_keeps_it_and_its_safeguards(you):
    start_daily(you)
    game = you.game
    you.step()
    you.sign_up("Ann")
    start_daily(you)
    assert you.game == game
    assert you.send(do="undo").select(".refusal")

"""A finished hand between two people, from each side."""

import json
import re

import pytest

from engine.deal import Deal
from engine.record import parse_record
from games.management.audit import all_faults
from games.models import Game, Hand, Player, Review, Share, User
from tests.engine.positions import WORKED
from tests.games.study.review.blunder import DEAL, MOVES
from tests.visitor import PASSWORD

HAND = "/history/{}/1/"


@pytest.fixture
def played(bob_has_knocked):
    for person in bob_has_knocked:
        person.carry_on()
    return *bob_has_knocked, HAND.format(bob_has_knocked[0].game.pk)


def test_history_and_the_viewer(played):
    ann, bob, hand = played
    assert "Against Bob · Relaxed pace 0 to 23" in ann.get("/history/").words(".list")
    assert "Against Ann · Relaxed pace 23 to 0" in bob.get("/history/").words(".list")
    assert "Bob knocked with the Q♦ face down, and scored 23" in ann.get(hand, step=99).words(
        ".caption"
    )
    assert "You knocked with the Q♦ face down, and scored 23" in bob.get(hand, step=99).words(
        ".caption"
    )


def test_statistics_keep_people_apart_from_loretta(played):
    ann, bob, _ = played
    assert not bob.get("/stats/", level="loretta").select(".tiles")
    assert bob.get("/stats/").select("[name=level] [value=people]")
    tiles = [person.get("/stats/", level="people").words(".tiles") for person in (ann, bob)]
    assert "Points per hand 0.0 Opponents 23.0" in tiles[0]
    assert "Points per hand 23.0 Opponents 0.0" in tiles[1]
    assert "averaged 10.0 and your opponent’s 52.0" in bob.get("/stats/", level="people").words()


def test_the_export_and_the_record_are_from_the_askers_side(played):
    ann, bob, hand = played
    (game,) = json.loads(bob.download("json"))["games"]
    (first,) = game["hands"]
    assert (game["opponent"], game["your_points"], first["winner"]) == ("Ann", 23, "you")
    assert parse_record(first["record"]).deal == WORKED
    assert "Player: Bob\nOpponent: Ann\n" in first["record"]
    assert (
        parse_record(ann.get(f"{hand}details/").select_one("#record").text).deal == WORKED.swapped()
    )
    assert ",loretta,knock,you,23,3,10,52," in bob.download("csv")


def test_a_record_that_is_passed_on_names_nobody_and_calls_no_person_loretta(played, stranger):
    _, bob, hand = played
    record = bob.get(f"{hand}details/").select_one("#record").text
    assert not re.search("Ann|Bob", record)
    exported = json.loads(bob.download("json"))["games"][0]["hands"][0]["record"]
    older = re.sub("Level: .*\n", "", exported)
    pasted = [stranger.post("/deals/open/", record=text) for text in (record, older)]
    for page in [stranger.get(re.search(r"Link: (\S+)", record)[1]), *pasted]:
        assert page.words("[data-zone=hers]").startswith("Opponent")
        assert "Loretta" not in page.words("#viewer")
        assert "Their cards" in page.words("main form")
    bob.sit(bob.post(f"{hand}replay/", seat="hers"))
    assert bob.game.title == "Replay from the other seat"


def test_the_second_seats_review_is_what_the_first_would_get_and_names_the_opponent(seat_two, you):
    you.start(DEAL)
    you.play(MOVES)
    moves = you.pov().state.moves
    against_loretta = you.get(f"{HAND.format(you.game.pk)}review/")
    Player.objects.all().delete()

    ann, bob = seat_two(Deal.swapped(DEAL))
    for move in moves:
        next(person for person in (ann, bob) if person.reload().moves).play(str(move))
    url = f"{HAND.format(bob.game.pk)}review/"
    assert bob.get(url).rows("#decisions") == against_loretta.rows("#decisions")
    assert ann.get(url).rows("#decisions") != against_loretta.rows("#decisions")
    assert sorted(Review.objects.values_list("seat", flat=True)) == [0, 1]
    pages = [bob.get(url, step=step, held=1) for step in range(len(moves) + 1)]
    words = " ".join(page.words(".viewer, .review-head, .columns") for page in pages)
    assert re.findall(r"(?i)\b(?:Loretta|she|hers?)\b", words) == []


def test_a_replay_a_second_try_and_a_link_use_the_askers_cards(played, stranger):
    ann, bob, hand = played
    bob.sit(bob.post(f"{hand}replay/"))
    assert (bob.game.title, bob.pov().state.deal) == ("Replay", WORKED)
    assert bob.play_until("game-over").rows(".attempts tbody")[0][::3] == ["The first time", "+23"]
    bob.sit(bob.post(f"{hand}review/0/", choice="pass"))
    assert bob.pov().state.deal == WORKED

    link = bob.post(f"{hand}share/").select_one("#link")["value"]
    stranger.sit(stranger.post(link))
    assert stranger.pov().state.deal == WORKED
    assert stranger.play_until("game-over").rows(".attempts tbody")[0][::3] == ["Bob", "+23"]
    assert "Guest" in bob.get(hand).words("#share")
    assert not ann.get(hand).select("#link, #share .attempts")


def test_deleting_one_player_leaves_the_game_to_the_other(played):
    ann, bob, hand = played
    bob.post(f"{hand}share/")
    bob.get(f"{hand}review/")
    bob.post("/accounts/delete/", password=PASSWORD)
    assert list(User.objects.values_list("username", flat=True)) == ["Ann"]
    assert "Against A former player · Relaxed pace No result 0 to 23" in ann.get("/history/").words(
        ".list"
    )
    assert (Share.objects.count(), Review.objects.count(), list(all_faults())) == (0, 0, [])

    ann.post("/accounts/delete/", password=PASSWORD)
    assert (Game.objects.count(), Hand.objects.count()) == (0, 0)


def test_deleting_both_at_once_leaves_nothing(played):
    User.objects.all().delete()
    assert Game.objects.count() == 0

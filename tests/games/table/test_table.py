import pytest
from django.test import Client

from engine.seats import Seat
from games.models import Game, StoredMove
from tests.engine.positions import WORKED, deal

pytestmark = pytest.mark.postgres
QUIET = deal(you="2C 5D 9H KS 4S 7C JD QH 8S 3H", upcard="TC")


def set_score(you, **score):
    Game.objects.filter(pk=you.game.pk).update(**score)


def test_the_worked_hand_from_knock_to_final_score(you):
    you.start(WORKED)
    set_score(you, first_points=81, second_points=61, first_boxes=5, second_boxes=4)
    page = you.play("take, knock QD")
    assert (page.phase, page.words("[data-action=continue]")) == ("layoff", "Lay off")
    assert page.words(".seat b") == "61 81"

    page = you.carry_on()
    assert page.phase == "hand-over"
    assert len({card["data-card"] for card in page.select(".spread .card")}) == 20
    assert page.rows(".count-lines") == [
        ["Your count", "3"],
        ["Loretta’s unmatched cards", "52"],
        ["Laid off 7♥ 9♥ 10♠", "−26"],
        ["Loretta’s count", "26"],
        ["Difference, 26 − 3", "23"],
        ["You score", "23"],
    ]
    assert page.rows("#sheet-rows tbody") == [["1. Knock", "+23 23", ""]]

    page = you.carry_on()
    assert (page.phase, page.rows(".ending tfoot")) == ("game-over", [["Total", "324", "141"]])
    assert "You win by 183." in page.words(".ending")


def test_reaching_the_target_and_losing_is_explained(you):
    you.start(WORKED)
    set_score(you, first_points=77, second_points=85, first_boxes=1, second_boxes=8)
    you.play("take, knock QD")
    assert "You reached 100 first, but" in you.play_until("game-over").words(".ending")
    assert you.game.winner == Seat.SECOND


def test_melds_come_first_under_their_bars_and_the_count_is_shown(you):
    page = you.start(WORKED)
    cards = [card["data-card"] for card in page.select(".hand .card")]
    assert " ".join(cards) == "4H 5H 6H 9C 9D 9S JS QS KS QD"
    assert (len(page.select(".slot.melded")), page.words(".count")) == (9, "Count 10")
    page = you.play("take")
    assert (page.select_one(".is-new .card")["data-card"], page.words(".count")) == (
        "3D",
        "Count 3",
    )


def test_knock_mode_holds_until_the_position_changes_or_it_is_cancelled(you):
    url = you.start(WORKED).select_one("#play")["action"]
    you.play("take")
    knocks = you.send(do="knock").moves
    assert you.send(**you.form(do="sort")).moves == knocks
    assert you.send(**you.form(move="knock 4H")).moves == knocks
    form = you.form()
    assert you.get(url, **form).moves == knocks
    assert "discard QD" in you.send(**you.form(do="cancel")).moves
    you.send(do="undo")
    you.play("take")
    assert "discard QD" in you.get(url, **form).moves


def test_knock_mode_dims_the_other_cards_and_can_be_cancelled(you):
    you.start(deal(you="2C 3C 4C 8D 8H 8S JH QH TD KS", upcard="KH"))
    assert you.play("take").words("[value=knock]") == "Knock"
    page = you.send(do="knock")
    assert (page.moves, len(page.select(".is-dimmed"))) == (["knock TD", "knock KS"], 9)
    page = you.send(do="cancel")
    assert (len(page.select(".hand .card")), len(page.moves)) == (11, 10)


def test_gin_and_big_gin_have_their_own_labels_and_skip_lay_off(you):
    you.start(deal(you="3H 4H 5H 6H 9C 9D 9S KC KD KS", upcard="7H"), big_gin="on")
    page = you.play("take")
    assert page.words("[value=knock], [value=big-gin]") == "Gin Big gin"
    page = you.play("big-gin")
    assert page.phase == "hand-over"
    assert ["Big gin bonus", "+31"] in page.rows(".count-lines")


def test_the_oklahoma_limit_and_doubling_stay_on_screen(you):
    you.start(deal(upcard="6S"), oklahoma="on")
    assert you.game.target == 100
    assert "6♠ Limit 6, doubled" in you.play_until("hand-over").words(".stakes")


def test_her_move_is_told_and_her_pickups_are_listed(you):
    you.start(deal(loretta="7C 7D KS 2H 4D 9S JC QH 5S AD", upcard="7H"))
    page = you.play("pass")
    assert page.words(".news").startswith("Loretta took the 7♥ and discarded the")
    assert page.words(".pickups") == "She holds 7♥"


def test_the_buttons_are_exactly_the_legal_moves_and_a_reload_resumes(you):
    you.start(level="easy")
    while you.page.phase != "game-over":
        swapped = you.step()
        if swapped.moves:
            legal = {str(move) for move in you.pov().view().legal_moves()}
            assert set(swapped.moves) == {move for move in legal if "knock" not in move}
        assert you.reload().words("#table") == swapped.words("#table")
    hands = list(you.game.hands.order_by("number"))
    assert you.game.first_points == sum(hand.points for hand in hands if hand.winner == Seat.FIRST)
    assert [hand.dealer for hand in hands[1:]] == [
        hand.dealer if hand.winner is None else hand.winner for hand in hands[:-1]
    ]


def test_after_a_dead_hand_the_same_dealer_deals_and_she_needs_no_nudge(you):
    you.start(WORKED)
    you.game.hands.update(dealer=Seat.FIRST)
    you.game.hands.update(outcome="dead", finished_at=you.game.started_at)
    you.game.chairs.update(stage="hand-over")
    page = you.carry_on()
    pov = you.pov()
    assert (pov.hand.number, pov.hand.dealer) == (2, Seat.FIRST)
    assert pov.state.table.history[0].seat is Seat.SECOND
    assert page.moves


def test_undo_goes_back_one_decision_with_her_reply(you):
    first = you.start(QUIET).words("#table")
    taken = you.play("take").words("#table")
    replied = you.play("discard KS").words("#table")
    assert you.send(do="undo").words("#table") == taken
    assert you.play("discard KS").words("#table") == replied
    you.send(do="undo")
    assert you.send(do="undo").words("#table") == first
    assert "nothing to undo" in you.send(do="undo").words(".refusal")
    assert (you.game.solo.assisted, StoredMove.objects.count()) == (True, 0)


def test_undo_stops_once_the_hands_are_shown(you):
    you.start(WORKED)
    you.play("take, knock QD")
    assert you.send(do="undo").words(".refusal") == "This hand is over."


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ({"move": "stock"}, "upcard must be taken or passed"),
        ({"move": "discard 2C"}, "upcard must be taken or passed"),
        ({"move": "<b>fold</b>"}, '"<b>fold</b>" is not a move'),
        ({"move": ""}, "is not a move"),
        ({"move": "take", "revision": "0"}, "already moved on"),
        ({"move": "take", "revision": "x"}, "already moved on"),
        ({"do": "continue"}, "not over"),
        ({}, "named no move"),
    ],
)
def test_a_bad_move_changes_nothing_and_says_why(you, data, reason):
    you.start(QUIET)
    revision = you.game.revision
    page = you.send(**data)
    assert reason in page.words(".refusal")
    assert (page.phase, you.game.revision, StoredMove.objects.count()) == ("upcard", revision, 0)


def test_a_repeated_move_is_made_once_even_after_undo(you):
    you.start(QUIET)
    form = you.form(move="take")
    you.send(**form)
    assert (you.send(**form).phase, StoredMove.objects.count()) == ("discard", 1)
    you.send(do="undo")
    page = you.send(**form)
    assert (page.phase, "already moved on" in page.words(".refusal")) == ("upcard", True)


def test_the_same_form_works_without_javascript(you):
    url = you.start(QUIET).select_one("#play")["action"]
    page = you.post(url, move="take", revision=you.game.revision)
    assert page.response.redirect_chain == [(url, 302)]
    assert (page.phase, len(page.select("html"))) == ("discard", 1)


def test_back_never_finds_an_old_table_or_a_bare_partial(you):
    headers = you.start().response.headers
    assert "no-store" in headers["Cache-Control"]
    assert "HX-Request" in headers["Vary"]


def test_a_strangers_game_is_not_found(you, stranger):
    you.start(QUIET)
    stranger.start()
    url = you.game.get_absolute_url()
    for client in (stranger.client, Client()):
        assert client.get(url).status_code == 404
        assert client.post(url, {"move": "take", "revision": 1}).status_code == 404


def test_resigning_is_a_loss_and_ends_play(you):
    you.start(QUIET)
    assert you.send(do="resign").phase == "game-over"
    assert you.game.winner == Seat.SECOND
    assert you.send(move="take").words(".refusal") == "This hand is over."

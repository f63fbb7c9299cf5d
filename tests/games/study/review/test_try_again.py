import pytest

from engine.seats import Seat
from games.models import Game, Hand
from tests.games.study.review.blunder import DEAL, blunder
from tests.visitor import cards_named


@pytest.fixture
def question(you):
    return you.get(blunder(you)).find("a", string="Try it again")["href"]


def test_it_asks_before_it_answers(you, question):
    page = you.get(question)
    choices = [button["value"] for button in page.select("[name=choice]:not([disabled])")]
    assert (len(choices), "discard 9S" in choices) == (10, False)
    assert not page.select(".options, .grade")
    assert not cards_named(str(page)) & DEAL.cards(Seat.SECOND)


def test_a_choice_is_graded_beside_the_first(you, question):
    page = you.get(question, choice="discard KD")
    assert page.words(".verdict h2").startswith("Discard the K♦")
    assert "The first time: Discard the 5♥" in page.words(".verdict")
    assert Game.objects.count() == 1


def test_playing_on_is_practice_from_that_choice(you, question):
    original = Hand.objects.get()
    you.sit(you.post(question, choice="discard KD"))
    assert (you.game.kind, you.game.source) == ("practice", original)
    state = you.pov().state
    assert (state.deal, list(map(str, state.moves[:2]))) == (DEAL, ["take", "discard KD"])
    assert original.moves.count() == 4
    assert "The first time" in you.play_until("game-over").words(".ending")


def test_undo_goes_back_as_far_as_the_decision_and_no_further(you, question):
    you.sit(you.post(question, choice="discard KD"))
    for _ in range(2):
        page = you.send(do="undo")
        assert list(map(str, you.pov().state.moves)) == ["take"]
        assert page.select("[value=undo][disabled]")


def test_a_choice_that_ends_the_hand_goes_to_the_showdown(you):
    hand = you.finish_worked_hand()
    page = you.sit(you.post(f"{hand.get_absolute_url()}review/1/", choice="knock QD"))
    assert page.phase == "layoff"


@pytest.mark.parametrize("choice", ["discard AS", "discard 9S", "knock KD", "stock", "?", ""])
def test_a_choice_that_cannot_be_made_is_refused(you, question, choice):
    assert you.get(question, choice=choice).response.status_code == 409
    assert you.post(question, choice=choice).response.status_code == 409
    assert Game.objects.count() == 1


@pytest.mark.parametrize("step", [2, 4, 10**17])
def test_a_step_that_was_not_your_decision_is_refused(you, step):
    assert "no decision to make" in you.get(f"{blunder(you)}{step}/").words()


def test_the_right_move_found_at_the_second_try_is_best_and_not_obvious(you):
    review = blunder(you)
    assert you.get(review, step=0).words(".verdict .grade") == "Obvious"
    page = you.get(f"{review}0/", choice="take")
    assert page.words(".verdict .grade") == "Best"
    assert "accuracy" not in page.words(".verdict")


def test_play_it_again_goes_back_to_the_decision(you, question):
    original = Hand.objects.get()
    you.sit(you.post(question, choice="discard KD"))
    for _ in range(2):
        form = you.play_until("game-over").select_one(".ending form")
        you.sit(you.post(form["action"], restart=form.select_one("[name=restart]")["value"]))
        assert (you.game.title, you.game.source) == ("Second try", original)
        assert list(map(str, you.pov().state.moves)) == ["take"]


def test_a_game_that_is_no_second_try_cannot_be_restarted(you, question):
    assert "Only a second try" in you.post(question, restart="1").words()
    assert Game.objects.count() == 1

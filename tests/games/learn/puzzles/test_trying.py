import json
from dataclasses import replace

import pytest

from engine.cards import Cards
from engine.narration import name_choice
from engine.puzzles import Theme, shipped
from engine.seats import Seat
from games.models import Difficulty, FirstTry, Player
from tests.games.learn.puzzles.solving import address, first, miss, solve
from tests.games.support.idempotency.test_twice import everything_stored
from tests.games.test_races import another_tab, at_once
from tests.visitor import PASSWORD, cards_named

SAFE = first("safety")


def without_tokens(page):
    for token in page.select("[name=csrfmiddlewaretoken], [name=form_key]"):
        token.decompose()
    return str(page)


@pytest.mark.parametrize("theme", Theme)
def test_a_puzzle_shows_what_the_player_knows_and_no_more(you, theme):
    view = first(theme).view
    page = you.get(address(first(theme)))
    assert not cards_named(str(page)) & view.unseen
    assert cards_named(str(page.select_one(".hand"))) == view.cards
    assert cards_named(page.words("#spread")) == Cards.of(view.table.pile)
    holds, _, passed = (cards_named(str(row)) for row in page.select(".her-deeds dd"))
    assert (holds, passed) == (view.opponent_known, view.table.passed(Seat.SECOND))
    assert f"Stock: {view.table.stock_size}" in page.words("#table")
    assert not page.select("[value=hint]")


def test_the_page_is_the_same_whatever_the_answer(you, monkeypatch):
    before = without_tokens(you.get(address(SAFE)))
    opposite = replace(
        SAFE, answers=(SAFE.lure,), lure=SAFE.answers[0], theme=Theme.THROW, worths={}
    )
    monkeypatch.setitem(shipped(), SAFE.number, opposite)
    assert without_tokens(you.get(address(SAFE))) == before


def test_looking_stores_nothing(you):
    before = everything_stored()
    for url in ("", "1/", "day/", "record/", "mistakes/", "?theme=knock"):
        assert you.get(f"/puzzles/{url}").response.status_code == 200
    assert everything_stored() == before


def test_a_miss_gets_the_answer_the_reason_and_every_moves_worth(you):
    page = miss(you, SAFE)
    assert page.words(".outcome h2") == "Not this time"
    assert page.words(".scoreboard .small") == "Safe discards"
    assert SAFE.lure.card in cards_named(page.words(".why"))
    assert not cards_named(str(page.select_one(".spread"))) - SAFE.view.cards
    listed = page.select(".worths tbody tr")
    assert len(listed) == len(SAFE.view.legal_moves())
    assert len(page.select(".worths .is-right")) == len(SAFE.answers)
    assert page.words(".chosen th") == f"{name_choice(SAFE.lure, SAFE.view)} yours"


def test_any_of_the_answers_is_right(you):
    puzzle = next(puzzle for puzzle in shipped().values() if len(puzzle.answers) > 1)
    page = you.post(address(puzzle), move=str(puzzle.answers[-1]))
    assert (page.words(".outcome h2"), page.words(".tally")[:8]) == ("Right", "Streak 1")


def test_knock_only_changes_what_a_tap_does(you):
    puzzle = first("knock", "knock")
    url = f"{address(puzzle)}?theme=knock"
    page = you.post(url, do="knock")
    assert {move.split()[0] for move in page.moves} == {"knock"}
    page = you.post(page.select_one("#play")["action"], do="cancel")
    assert {move.split()[0] for move in page.moves} == {"discard"}
    assert page.select_one("#play")["action"] == url
    assert not Player.objects.exists()


def test_only_the_first_try_counts(you):
    miss(you, SAFE)
    learnt = list(Difficulty.objects.values())
    assert not miss(you, SAFE).select(".notices *")
    page = solve(you, SAFE)
    assert page.words(".outcome h2") == "Not this time"
    assert "only the first try counts" in page.words(".notices")
    assert list(FirstTry.objects.values_list("is_right", flat=True)) == [False]
    assert list(Difficulty.objects.values()) == learnt


@pytest.mark.django_db(transaction=True)
def test_tries_at_one_instant_count_once(you):
    solve(you, first("take"))
    moves = [str(SAFE.lure), str(SAFE.answers[0])] * 4
    answers = at_once(8, lambda: another_tab(you).post(address(SAFE), {"move": moves.pop()}))
    assert {answer.status_code for answer in answers} == {302}
    assert FirstTry.objects.filter(puzzle=SAFE.number).count() == 1
    assert Difficulty.objects.get(puzzle=SAFE.number).tries == 1


@pytest.mark.parametrize(
    ("sent", "said"),
    [("", "named no move"), ("fold", "is not a move"), ("take", "not a legal move in this puzzle")],
)
def test_a_bad_move_is_named_and_costs_no_try(you, sent, said):
    assert said in you.post(address(SAFE), move=sent).words("main")
    assert not FirstTry.objects.exists()


def test_bad_addresses(you):
    assert "is not a theme" in you.get("/puzzles/", theme="luck").words("main")
    for url in ("0/", f"{10**30}/", "day/2026-02-30/", "day/9999-12-31/"):
        assert you.client.get(f"/puzzles/{url}").status_code == 404


def test_a_guests_tries_join_the_account_and_the_earlier_try_stands(you, stranger):
    take, knock = first("take"), first("knock")
    stranger.sign_up("Ann")
    miss(you, SAFE), solve(stranger, SAFE)
    miss(stranger, take), solve(you, take)
    solve(you, knock)
    you.sign_in("Ann")
    exported = json.loads(you.download("json"))["puzzles"]
    assert [(row["puzzle"], row["is_right"]) for row in exported] == [
        (SAFE.number, False),
        (take.number, False),
        (knock.number, True),
    ]


def test_tries_go_with_a_deleted_account(you):
    you.sign_up("Ann")
    assert "puzzles" not in json.loads(you.download("json"))
    solve(you, SAFE)
    you.post("/accounts/delete/", password=PASSWORD)
    assert not FirstTry.objects.exists()


@pytest.mark.parametrize("number", [45, 76, 105])
def test_a_right_answer_raises_the_card_that_was_chosen(you, number):
    chosen = shipped()[number].answers[-1]
    page = you.post(f"/puzzles/{number}/", move=str(chosen))
    assert chosen.card != shipped()[number].answers[0].card
    assert cards_named(str(page.select(".marked"))) == Cards.of([chosen.card])


def test_a_wrong_answer_raises_the_best_card(you):
    assert cards_named(str(miss(you, SAFE).select(".marked"))) == Cards.of([SAFE.answers[0].card])


def test_keeping_the_waiting_rule_is_answered_with_its_exception(you):
    why = you.post("/puzzles/829/", move="discard QS").words(".why")
    assert why.startswith("The rule says wait, but here there are only 3 outs")

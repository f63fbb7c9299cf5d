import json

import pytest

from engine.cards import Cards
from engine.coach.hint import hint
from engine.hand import HandState
from engine.loretta import Level
from engine.moves import TAKE
from engine.rules import Rules
from engine.seats import Seat
from games.models import Game, Hand, Review
from games.study.review.overview import Overview
from tests.engine.positions import deal
from tests.games.study.review.blunder import DEAL, blunder
from tests.visitor import cards_named


def points(text):
    return float(text.replace("−", "-"))


def test_the_summary_and_the_history_link_to_the_review(you):
    url = blunder(you)
    assert you.page.select_one(".onward a")["href"] == url
    assert you.get(url.removesuffix("review/")).select(f"a[href='{url}']")
    assert you.get(url).words("h1") == "Review of hand 1"


def test_it_opens_on_the_blunder_with_its_reason_and_the_better_moves(you):
    page = you.get(blunder(you))
    assert page.words(".verdict h2") == "Discard the 5♥ Blunder"
    assert "5♥ is in a meld with your 4♥ and 6♥" in page.words(".why")
    *better, yours = page.rows(".options tbody")
    assert (len(better), yours[0]) == (3, "Discard the 5♥ yours")
    best, loss = better[0][0].partition(" best")[0], points(better[0][1]) - points(yours[1])
    assert page.words(".verdict .better") == f"{best} : {loss:.1f} points better."
    marked = [card["data-card"] for card in page.select(".played [data-card], .better [data-card]")]
    assert Cards.parse(" ".join(marked)) == cards_named(f"{best} 5H")


def test_a_hand_with_no_mistake_opens_on_a_real_choice(you):
    you.start()
    you.play_until("hand-over", Level.MASTER)
    page = you.get(f"/history/{you.game.pk}/1/review/")
    assert page.words("#place") == "Master found no mistake in this hand."
    assert page.words(".verdict .grade") in ("Best", "Fine")


def test_it_says_where_you_did_what_hint_would_have(you):
    assert "Hint would have said the same" in you.get(blunder(you), step=0).words(".verdict")


def test_gin_is_called_gin(you):
    you.start(deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", upcard="TH"))
    you.play("take, knock 9D")
    url = f"/history/{you.game.pk}/1/review/"
    assert you.get(url).rows("#decisions tbody")[-1][0] == "2. Go gin with the 9♦ face down"
    assert you.get(f"{url}1/").words("[value='knock 9D']") == "Go gin with the 9♦ face down"


@pytest.mark.parametrize("left_out", ["excused", ""], ids=["today", "as release 1 stored it"])
def test_a_costly_move_that_hint_would_make_is_neither_sound_nor_a_mistake(you, left_out):
    url = blunder(you)
    you.get(url)
    review = Review.objects.get()
    excused = {"grade": "fine", "backed_by": "Hint", "left_out": left_out, "reason": ""}
    review.verdicts["decisions"][1] |= excused
    review.errors = []
    review.save()
    page = you.get(url, step=1)
    assert "Hint would have said the same, so it is no mistake" in page.words(".verdict")
    assert "sound" not in page.words(".verdict")
    assert page.select(".why")
    assert "no mistake" in page.words("#place")


def test_the_options_show_what_hint_would_have_said(you):
    rows = you.get(blunder(you), step=1).rows(".options tbody")
    hinted = hint(HandState.start(DEAL, Rules()).play(TAKE).view(Seat.FIRST)).move
    (marked,) = [words for words, _ in rows if "Hint" in words]
    assert marked.startswith(f"Discard the {hinted.card.label}")


def test_the_result_splits_three_ways(you):
    *parts, result = you.get(blunder(you)).rows("#split")
    assert [row[0] for row in parts] == ["Luck", "Your play", "Loretta’s play"]
    assert sum(points(row[-1]) for row in parts) == pytest.approx(points(result[-1]))


@pytest.mark.parametrize(
    ("result", "yours", "hers", "headline"),
    [
        (-62, -4, 2, "Luck counted most: it cost you 60 points"),
        (5, -12, 9, "Your play counted most: it cost you 12 points"),
        (1, 0, 1.2, "Loretta’s play counted most: it gave you 1 point"),
        (0, 0, 0, "Nothing tipped it either way"),
    ],
)
def test_the_headline_names_the_largest_part(result, yours, hers, headline):
    verdicts = {"rest": {"pile": -60, "her_decisions": hers}}
    sums = {"result": result, "deal": 0, "draws": 0, "decisions": yours, "counted": 1, "lost": 0}
    assert Overview([Review(verdicts=verdicts, **sums)]).headline() == headline


def test_the_finer_parts_are_folded_and_add_up_to_the_result(you):
    *parts, result = you.get(blunder(you)).rows("details:not([open]) #parts")
    assert [row[0] for row in parts] == [
        *("The deal", "The draws", "The pile"),
        *("Your decisions", "Her decisions", "The cards she held"),
    ]
    margin = Hand.objects.get().solo_margin
    assert sum(points(row[-1]) for row in parts) == pytest.approx(margin) == points(result[-1])


def test_her_cards_are_face_down_until_asked_for(you):
    url, hers = blunder(you), DEAL.cards(Seat.SECOND)
    page = you.get(url, step=1)
    assert not cards_named(str(page.select_one(".viewer-cloth"))) & hers
    assert not page.select(".card-map .held")
    shown = you.get(url + page.select_one("#held")["href"])
    faces = [card["data-card"] for card in shown.select("[data-zone=hers] [data-card]")]
    assert Cards.parse(" ".join(faces)) == hers
    assert len(shown.select(".card-map .held")) == 10


def test_the_map_accounts_for_every_card(you):
    marks = [
        mark for row in you.get(blunder(you), step=0).rows(".card-map tbody") for mark in row[1:]
    ]
    chances = [int(mark) for mark in marks if mark.isdecimal()]
    assert (marks.count("●"), marks.count("×"), len(chances)) == (10, 1, 41)
    assert sum(chances) == pytest.approx(1000, abs=20)


def test_the_graph_ends_at_the_result_and_marks_the_turning_point(you):
    page = you.get(blunder(you))
    label, result = page.rows(".chart tbody")[-1]
    assert (label, points(result)) == ("End", Hand.objects.get().solo_margin)
    assert len(page.select(".chart .dot")) == len(page.select(".turning-point")) == 1
    assert "You discarded the 5♥ . Loretta took the 5♥" in page.words(".turning-point")


@pytest.mark.parametrize(
    ("step", "stop"),
    [(0, "Decision 1 of 2"), ("x", "Decision 2 of 2"), (2, "The end"), (99, "The end")],
)
def test_any_step_leads_to_a_decision_or_the_end(you, step, stop):
    assert you.get(blunder(you), step=step).words(".caption .small") == stop


def test_a_live_hand_is_refused(you):
    you.start(DEAL)
    for route in ("1/review/", "1/review/0/", "review/"):
        page = you.get(f"/history/{you.game.pk}/{route}")
        assert page.response.status_code == 409
        assert "over" in page.words("main")
    assert not Review.objects.exists()


def test_a_review_is_as_private_as_its_game(you, stranger):
    url = blunder(you)
    you.get(url)
    stranger.start()
    for address in (url, f"{url}1/", f"/history/{you.game.pk}/review/"):
        assert stranger.get(address).response.status_code == 404
    assert stranger.post(f"{url}1/", choice="discard KD").response.status_code == 404


@pytest.mark.parametrize("text", ["discard AS", "nonsense", None])
def test_a_damaged_record_gets_a_clear_message(you, text):
    url = blunder(you)
    last = Hand.objects.get().moves.filter(number=4)
    last.update(text=text) if text else last.delete()
    page = you.get(url)
    assert page.response.status_code == 409
    assert "The record of hand 1 is damaged" in page.words()


def test_the_download_holds_the_review_and_deleting_the_game_deletes_it(you):
    you.get(blunder(you))
    (hand,) = json.loads(you.download("json"))["games"][0]["hands"]
    assert [one["move"] for one in hand["review"]["decisions"]] == ["take", "discard 5H"]
    Game.objects.all().delete()
    assert not Review.objects.exists()

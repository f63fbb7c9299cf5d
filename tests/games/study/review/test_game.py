"""The review of a whole game, and of Today's deal."""

import pytest

from engine.coach.review.grades import accuracy
from engine.loretta import Level
from games.models import Game, Review
from games.study.review.errors import errors_in
from tests.games.contests.daily.field import start_daily


def points(text):
    return float(text.replace("−", "-"))


def test_a_game_adds_up_its_hands(you):
    you.start(level="easy")
    link = you.play_until("game-over").find("a", string="Review")["href"]
    assert you.get("/history/").select(f"a[href='{link}']")
    page, reviews = you.get(link), Review.objects.all()
    *parts, _ = page.rows("#split")
    assert len(page.rows("#hands tbody")) == len(reviews) == you.game.hand_number
    assert sum(points(row[-1]) for row in parts) == pytest.approx(you.game.solo.margin)
    pooled = accuracy(sum(one.lost for one in reviews), sum(one.counted for one in reviews))
    assert int(page.words("#accuracy")) == pytest.approx(pooled, abs=0.5)


@pytest.mark.slow
def test_a_game_opens_on_its_costliest_mistake_and_leads_through_the_rest(you):
    you.start(level="standard")
    you.play_until("game-over", Level.EASY)
    url = f"/history/{you.game.pk}/review/"
    page, seen = you.get(url), []
    errors = sorted(errors_in(Review.objects.order_by("hand__number")), key=lambda one: -one.loss)
    assert len({error.number for error in errors}) > 1
    assert not page.select("#previous-mistake")
    while True:
        seen.append(page.find("a", string="Try it again")["href"])
        if not (onward := page.select_one("#next-mistake")):
            break
        page = you.get(url + onward["href"])
    assert seen == [f"/history/{one.game_id}/{one.number}/review/{one.step}/" for one in errors]
    back = you.get(url + page.select_one("#previous-mistake")["href"])
    assert back.words("#place").startswith(f"Mistake {len(errors) - 1} of {len(errors)}")


def test_the_daily_has_no_review_until_it_is_finished_and_then_keeps_its_deck(you):
    you.sign_up("Ann")
    start_daily(you)
    base = f"/history/{you.game.pk}"
    assert not you.play_until("hand-over").select(".onward a")
    for route in ("review/", "1/review/", "1/review/0/"):
        assert "Review is closed" in you.get(f"{base}/{route}").words()
    assert you.post(f"{base}/1/review/0/", choice="pass").response.status_code == 409
    assert (Review.objects.count(), Game.objects.count()) == (0, 1)

    you.play_until("game-over")
    assert you.get("/daily/").select(f"a[href='{base}/review/']")
    assert len(you.get(f"{base}/review/").rows("#hands tbody")) == 5
    hand = you.game.hands.get(number=1)
    assert hand.deck[-30:] not in str(you.get(f"{base}/1/review/", held=1))
    first = hand.reviews.get().report.decisions[0]
    you.sit(you.post(f"{base}/1/review/{first.step}/", choice=str(first.move)))
    assert (you.game.kind, you.game.is_secret) == ("practice", True)

import pytest
from django.core.management import call_command

from games.models import Game, Hand, Review
from games.study.stats import progress
from tests.games.study.review.blunder import blunder
from tests.visitor import PASSWORD

LUCK = "Luck of the deal and the draws"


def test_one_button_reviews_your_hands_and_fills_the_charts(you):
    blunder(you)
    url = blunder(you)
    page = you.get("/stats/")
    assert page.words("#progress button") == "Review 2 recent hands"
    assert "Accuracy over time" not in page.words()
    page = you.post(page.select_one("#progress form")["action"])
    assert {"Accuracy over time", LUCK} < {h2.text for h2 in page.select(".chart h2")}
    assert f"accuracy averages {you.get(url).words('#accuracy')} " in page.words("#progress")
    assert not page.select("#progress button")


def test_each_kind_of_mistake_links_to_your_own_examples(you, stranger):
    url = blunder(you)
    you.get(url)
    page = you.get("/stats/")
    assert [row[0::2] for row in page.rows("#faults tbody")] == [["Keeping the wrong cards", "1"]]
    link = page.select_one("#faults a")["href"]
    assert [a["href"] for a in you.get(link).select(".errors a")] == [
        f"{url}?step=1",
        f"{url}1/",
    ]
    row = you.get(link).words(".errors li")
    assert "hand 1, move 2 You held 2♠ 4♥ 5♥ 6♥ 7♣ 9♣ 9♦ 9♠ J♠ Q♠ K♦" in row
    assert not stranger.get(link).select(".errors")
    assert not you.get(link, level="master").select(".errors")
    assert you.get("/stats/mistakes/luck/").response.status_code == 404


def test_practice_does_not_count(you):
    blunder(you)
    you.get(blunder(you))
    Game.objects.filter(pk=you.game.pk).update(kind="practice")
    assert not you.get("/stats/").select("#faults")


def test_an_older_review_counts_until_it_is_made_afresh(you):
    you.get(blunder(you))
    Review.objects.update(version="0.0")
    page = you.get("/stats/")
    assert page.select("#faults")
    assert page.words("#progress button") == "Review 1 more hand"


def test_a_visitor_with_no_hands_has_nothing_to_review(you):
    assert "Nothing here yet" in you.post("/stats/review/").words()


@pytest.fixture
def regular(you, monkeypatch):
    monkeypatch.setattr(progress, "BATCH", 3)
    monkeypatch.setattr(progress, "LATEST", 5)
    call_command("demo", hands=8, password=PASSWORD, levels=["easy"])
    you.sign_in("demo")
    return you


def test_the_latest_hands_go_first_and_the_oldest_are_left_out(regular):
    latest = list(Hand.objects.order_by("-finished_at").values_list("pk", flat=True))
    for reviewed in (3, 5, 5):
        regular.post("/stats/review/")
        assert set(Review.objects.values_list("hand", flat=True)) == set(latest[:reviewed])


def test_more_reviews_add_no_query_to_the_page(regular):
    regular.post("/stats/review/")
    with_fewer = regular.queries_for("/stats/")
    assert LUCK in regular.post("/stats/review/").words()
    assert regular.queries_for("/stats/") == with_fewer

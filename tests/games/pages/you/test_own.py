"""You: its lead, its tabs, and the filters that they share."""

from datetime import timedelta

import pytest
from django.utils import timezone

from engine.coach.review import Fault
from games.learn.lessons.course import course
from games.models import Hand
from games.pages.you.views import LESSONS
from games.study.stats.progress import Reviewed, ReviewProgress
from tests.games.people.ratings.rated import decide
from tests.games.study.review.blunder import blunder

TABS = ["/history/", "/stats/", "/ratings/"]


@pytest.mark.parametrize("url", ["/you/", *TABS])
def test_every_tab_has_the_lead_and_one_gold_button(you, url):
    def gold():
        return you.get(url).words(".profile .gold")

    assert gold() == "Play a game"
    blunder(you)
    assert gold() == "Show me now"
    assert you.post("/stats/review/", then="you").response.request["PATH_INFO"] == "/you/"
    assert gold() == "Take the lesson"


def test_the_costliest_fault_leads_to_its_lesson_its_puzzles_and_your_examples(you):
    you.get(blunder(you))
    page = you.get("/you/")
    assert page.words("#work-on h2") == "Work on Keeping the wrong cards"
    links = [link["href"] for link in page.select("#work-on a")]
    assert links == ["/stats/mistakes/discards/", "/learn/two-ways/", "/puzzles/?theme=throw"]
    assert {you.get(link).response.status_code for link in links} == {200}


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_has_a_lesson_with_puzzles(fault):
    assert course()[LESSONS[fault]].puzzles


def test_yesterdays_worst_mistake_is_one_tap_from_you(you):
    urls = []
    for days_ago in (2, 1, 0):
        urls.append(blunder(you))
        finished_at = timezone.now() - timedelta(days=days_ago)
        Hand.objects.filter(game=you.game).update(finished_at=finished_at)
        you.get(urls[-1])
    today, yesterday = you.get("/you/").select(".worst")
    assert today.words(".small") == "Worst mistake today"
    assert yesterday.words(".small") == "Worst mistake yesterday"
    assert yesterday["href"] == f"{urls[1]}?step=1"
    assert you.get(yesterday["href"]).words(".verdict h2") == "Discard the 5♥ Blunder"


@pytest.mark.parametrize(
    ("accuracies", "trend"),
    [
        ([60, 100] * 9, (18, 80, None)),
        ([60, 100] * 5 + [64, 100] * 5, (10, 82, 0)),
        ([0] * 40 + [70, 80] * 25 + [80, 90] * 25, (50, 85, 10)),
        ([80, 90] * 5 + [70, 80] * 5, (10, 75, -10)),
    ],
    ids=["too few", "within chance", "better", "worse"],
)
def test_a_change_in_accuracy_is_told_only_if_chance_cannot_explain_it(accuracies, trend):
    hands = [Reviewed(timezone.now(), accuracy, 0, []) for accuracy in accuracies]
    assert ReviewProgress(hands, []).trend == trend


def test_the_tabs_have_the_same_filters_and_keep_them(ann):
    ann.start()
    pages = [ann.get(url, level="easy", period="soon", unassisted="on", page=2) for url in TABS]
    assert len({page.words(".filters") for page in pages}) == 1
    for url, page in zip(TABS, pages, strict=True):
        links = [link["href"] for link in page.select(".tabs a")]
        assert links == [f"{tab}?level=easy&unassisted=on#tabs" for tab in TABS]
        assert page.select_one(".tabs [aria-current]")["href"].startswith(url)
        assert "Filter: Loretta at Easy, Without Undo or Hint" in page.words("summary")


def test_a_filter_picks_the_same_games_on_every_tab(ann):
    for won in (True, False, True):
        decide("Ann", won=won)
    games, stats, rating = (ann.get(url, result="won") for url in TABS)
    assert len(games.select(".list li")) == 2
    assert "Games won 2 100% of 2" in stats.words(".tiles")
    assert [row[0] for row in rating.rows(".panel .chart tbody")] == ["Start", "1", "3"]
    assert "No rated game matches" in ann.get("/ratings/", level="people").words("#matching")


def test_the_accounts_pages_are_reached_from_it(you):
    def links():
        return {link["href"].partition("?")[0] for link in you.get("/you/").select(".profile a")}

    you.start()
    either = {"/settings/", "/accounts/export.json", "/accounts/export.csv"}
    assert links() > {*either, "/accounts/login/", "/accounts/signup/", "/accounts/elsewhere/"}
    you.sign_up("Ann")
    assert links() > {*either, "/accounts/", "/players/Ann/"}

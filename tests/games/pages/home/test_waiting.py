"""A returning player is shown what waits for them, and every line of it is true."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from games.models import Attempt, Player, Share
from tests.games.contests.clubs.club import Member, open_event, score
from tests.games.contests.daily.field import finish, start_daily
from tests.games.friends.pair import Friend, meet, member, under_way
from tests.games.pages.home.busy import keep_busy, play_shared

pytestmark = pytest.mark.usefixtures("db")
DAY = timedelta(days=1)
LAST_HOUR = datetime(2026, 3, 5, 12, 30, tzinfo=UTC)
HOW_LONG_AGO = re.compile(r"( · Played)? (now|\w+ seconds? ago)(?= · [LR]|$)", re.IGNORECASE)


@pytest.fixture(autouse=True)
def clock(time_machine, monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [10, 0, 0, 0, 0])
    time_machine.move_to(datetime(2026, 3, 4, 14, tzinfo=UTC))
    return time_machine


def rows(visitor, kind="li"):
    found = visitor.get("/").select(f".waiting {kind} .who")
    return [HOW_LONG_AGO.sub("", " ".join(row.get_text().split())) for row in found]


def gold(visitor):
    (button,) = visitor.get("/").select(".home .gold")
    return button.text, button.get("href")


def test_a_first_visitor_gets_the_welcome_for_no_query(you, django_assert_num_queries):
    with django_assert_num_queries(0):
        page = you.get("/")
    assert not page.select(".waiting")
    assert page.select_one("[data-action=continue]").text == "Deal the cards"
    assert gold(you) == ("Deal the cards", None)
    lesson = page.select_one(".welcome form")
    assert lesson.text.startswith("New to gin?")
    assert you.post(lesson["action"]).select("#table")


def test_an_account_that_has_never_played_is_still_welcomed(you):
    you.sign_up("Ann")
    assert you.get("/").select(".welcome form")
    assert rows(you) == []


def test_todays_deal_says_how_far_you_have_got(clock):
    ann = Member("Ann")
    ann.start()
    ann.send(do="resign")
    assert rows(ann) == ["Today's deal Can you beat par?"]
    assert gold(ann) == ("Deal the cards", None)
    finish("Ann", 30)
    ann.get("/daily/")
    assert rows(ann) == ["Today's deal: +30 +20 against par · 1-day streak"]
    clock.shift(DAY)
    assert rows(ann) == ["Today's deal Not begun · 1-day streak"]
    assert gold(ann) == ("Play", "/daily/")
    start_daily(ann)
    assert rows(ann) == ["Today's deal Hand 1 of 5 · 1-day streak"]
    assert gold(ann) == ("Resume", ann.game.get_absolute_url())
    clock.shift(2 * DAY)
    assert rows(ann) == ["Today's deal Can you beat par?"]


def test_a_half_played_date_is_listed_until_it_closes(you, clock):
    start_daily(you)
    clock.move_to(LAST_HOUR)
    assert rows(you, ".left-open") == ["Wednesday’s deal Until 13:00 UTC on Thursday 5 March"]
    clock.shift(timedelta(minutes=30))
    assert rows(you, ".left-open") == []


def test_a_finished_date_asks_for_nothing(clock):
    ann = Member("Ann")
    finish("Ann", 5)
    clock.move_to(LAST_HOUR)
    assert (Attempt.objects.get().ranked, rows(ann, ".left-open")) == (True, [])


def test_a_running_clock_comes_before_everything():
    ann, _ = meet(pace="live")
    live = ann.game.get_absolute_url()
    meet(ann)
    assert rows(ann, ".tables") == [
        "Your turn Bob (guest) · 0–0 · Live",
        "Your turn Bob (guest) · 0–0 · Relaxed",
    ]
    assert gold(ann) == ("Play", live)


def test_a_rematch_and_a_challenge_are_told_apart_until_they_lapse(clock):
    ann, bob = under_way(member("Ann"), member("Bob"))
    ann.send(do="resign")
    bob.reload()
    bob.rematch()
    cy = member("Cy")
    cy.post(cy.get("/players/Ann/").select_one("[href^='/challenges/']")["href"], rated="on")
    assert rows(ann, ".tables") == [
        "Cy challenges you: Relaxed, to 100, rated",
        "Bob offers a rematch: Relaxed, to 100",
    ]
    assert rows(bob, ".tables") == []
    assert rows(bob, ".sent") == ["Rematch offered Ann has yet to answer"]
    assert rows(cy, ".sent") == ["Challenge sent Ann has yet to answer"]
    clock.shift(timedelta(weeks=1))
    assert rows(ann, ".tables") == rows(cy, ".sent") == []


def test_an_event_is_listed_from_its_opening_until_you_finish_it(clock):
    ann = Member("Ann")
    event = open_event(ann.found("<b>Knockers"), lasts=timedelta(hours=5, minutes=30))
    assert rows(ann, ".event") == ["The Cup 5 hours left · <b>Knockers"]
    assert gold(ann) == ("Play", event.get_absolute_url())
    score(event, "Ann", 5)
    clock.move_to(event.closes_at - timedelta(seconds=50))
    assert rows(ann, ".event") == ["The Cup Closing now · <b>Knockers"]
    assert gold(ann)[0] == "Resume"
    score(event, "Ann", 5, 5, 5)
    assert rows(ann, ".event") == []


def test_a_friends_result_is_news_until_it_has_been_seen(you):
    link = Share.objects.create(seat=0, hand=you.finish_worked_hand())
    Friend().post(link.get_absolute_url())
    assert rows(you, ".news") == []
    bob = play_shared(member("Bob"), link)
    assert rows(you, ".news") == ["Bob scored +23 on your deal, and you +23"]
    assert rows(bob, ".news") == []
    assert "Bob" in you.get(you.get("/").select_one(".news a")["href"]).words("#share")
    assert rows(you, ".news") == []
    play_shared(Friend(), link)
    assert rows(you, ".news") == ["A friend scored +23 on your deal, and you +23"]


def test_your_own_go_as_a_guest_is_no_news():
    ann = member("Ann")
    link = Share.objects.create(seat=0, hand=ann.finish_worked_hand())
    play_shared(Friend(), link).sign_in("Ann")
    assert (Player.objects.count(), rows(ann, ".news")) == (1, [])


def test_however_much_waits_the_list_is_short_and_costs_the_same():
    ann = member("Ann")
    keep_busy(ann, "Bob", "Cy", "Di")
    with_less = ann.queries_for("/")
    keep_busy(ann, "Bob", "Cy", "Di")
    assert ann.queries_for("/") == with_less
    assert rows(ann) == [
        "6 games wait for you Against Di, Cy and others",
        "3 offers of a game Latest: Di challenges you: Relaxed, to 100",
        "Your game You 23, Loretta 0",
        "Today's deal Can you beat par?",
        "6 events are open At Bob’s club, Cy’s club and others",
        "2 notices Latest: Di scored +23 on your deal, and you +23",
    ]
    assert gold(ann) == ("Play", "/friends/")

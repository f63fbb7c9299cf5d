import json

import pytest
from django.utils import timezone

from games.learn.lessons.course import course
from games.management import audit
from games.models import Chair, Game, LessonAttempt
from tests.games.learn.lessons.pupil import FIRST, follow
from tests.games.stored import stored_game
from tests.visitor import PASSWORD

WATCH = "/learn/watch-her/"


def take(you, url, moves):
    you.sit(you.post(url))
    return you.play(moves)


def done(you):
    return [link["href"].split("/")[2] for link in you.get("/learn/").select(".is-done a")]


def gold(page):
    (button,) = page.select("#table .gold")
    form = (
        page.select_one(f"#{button['form']}") if button.get("form") else button.find_parent("form")
    )
    return button.text, form["action"]


def win(you, level, **chair):
    you.start(level=level)
    Game.objects.filter(pk=you.game.pk).update(winner=0, finished_at=timezone.now())
    Chair.objects.filter(game=you.game, seat=0).update(**chair)


def test_a_visitor_is_offered_the_first_lesson_and_looking_stores_nothing(you):
    page = you.get("/learn/")
    assert page.select_one(".up-next form")["action"] == FIRST
    assert page.words(".up-next label") == f"0 of {len(course())} done"
    assert "Shed points without feeding her" in you.get(WATCH).words(".notice")
    assert you.get("/learn/bluffing/").response.status_code == 404
    assert not Game.objects.exists()


def test_a_goal_is_stated_at_the_table_and_met(you):
    assert you.sit(you.post(WATCH)).words(".lesson").startswith("Goal. She took your J♥")
    page = you.play("discard 6H")
    assert page.words(".marking").startswith("Goal met She had picked up the J♥")
    assert gold(page) == ("Next lesson", "/learn/waiting-for-gin/")
    assert len(page.select("[data-zone=hers] [data-card]")) == 10
    assert done(you) == ["watch-her"]
    assert you.get("/learn/").words(".up-next h2") == "Next: Waiting for gin"
    assert list(audit.all_faults()) == []


def test_a_missed_goal_says_why_and_offers_another_go(you):
    page = take(you, WATCH, "discard TD")
    assert page.words(".marking").startswith("Not this time The 10♦ was in a meld.")
    assert (gold(page), done(you)) == (("Another go", WATCH), [])
    assert "This hand is over" in you.send(move="stock").words(".refusal")
    take(you, WATCH, "discard 6H")
    take(you, WATCH, "discard TD")
    assert done(you) == ["watch-her"]


def test_a_hand_that_ends_is_counted_before_the_verdict(you):
    page = take(you, "/learn/play-to-the-score/", "knock 5S")
    assert (page.words(".seat b"), page.words(".onward")) == ("101 58", "How did I do?")
    assert "She needed 9" in you.carry_on().words(".marking")


def test_a_slip_beside_the_point_is_put_right_and_misses_nothing(you):
    take(you, "/learn/draw-blind/", "stock")
    assert "The K♦ costs 10" in you.send(move="discard AC").words(".advice")
    assert "not in the hand" in you.send(move="discard 9H").words(".refusal")
    you.play("discard KD, stock, discard KS, take")
    assert done(you) == ["draw-blind"]


def test_where_expert_would_miss_the_goal_hint_gives_the_lessons_move_and_says_why(you):
    assert you.get("/learn/when-not-to-wait/").select("[href$='theme=knock']")
    you.sit(you.post("/learn/when-not-to-wait/"))
    page = you.send(do="hint")
    assert "Expert keeps the rule, and would wait. But" in page.words(".advice")
    assert [mark["value"] for mark in page.select(".is-hinted")] == ["knock 7D"]
    you.play("knock 7D")
    assert done(you) == ["when-not-to-wait"]


def test_a_stale_or_repeated_answer_counts_once(you):
    you.sit(you.post(WATCH))
    seen = you.game.revision
    you.play("discard TD")
    assert "already moved on" in you.send(move="discard 6H", revision=seen).words(".refusal")
    assert (you.page.words("#headline"), done(you)) == ("Not this time", [])


def test_no_page_holds_the_verdict_or_her_cards_before_the_try(you):
    pages = [you.get("/learn/"), you.get(WATCH), you.sit(you.post(WATCH))]
    assert not any("would have fed her" in page.words() for page in pages)
    assert not pages[-1].select("[data-zone=hers] [data-card]")


def test_a_lesson_resumes_and_shows_her_pickups_whatever_the_settings(you):
    you.post("/settings/", memory="on")
    assert you.sit(you.post(WATCH)).words(".pickups") == "She holds J♥"
    you.post(WATCH)
    assert Game.objects.count() == 1
    assert you.get(WATCH).words(".briefing .gold") == "Carry on"


def test_a_lesson_is_played_against_the_version_that_it_was_written_for(you):
    for url, loretta in [(FIRST, "easy@1"), (WATCH, "standard@1")]:
        you.sit(you.post(url))
        assert str(you.game.seats[1].loretta) == loretta


def test_undo_and_review_are_closed(you):
    take(you, "/learn/draw-blind/", "stock")
    assert you.send(do="undo").words(".refusal") == "Undo is closed in a lesson."
    take(you, WATCH, "discard 6H")
    paths = ["", "1/", "1/details/", "1/review/", "review/"]
    statuses = [you.client.get(f"/history/{you.game.pk}/{path}").status_code for path in paths]
    assert statuses == [200, 302, 409, 409, 409]


@pytest.mark.parametrize(
    ("level", "chair", "passed"),
    [
        ("easy", {}, ["beat-easy"]),
        ("standard", {"assisted": True}, ["beat-easy"]),
        ("standard", {}, ["beat-easy", "beat-standard"]),
        ("master", {}, ["beat-easy", "beat-standard"]),
    ],
)
def test_a_real_win_passes_the_last_step(you, stranger, level, chair, passed):
    stranger.start()
    win(you, level, **chair)
    assert (done(you), done(stranger)) == (passed, [])


def test_the_last_step_starts_a_real_game_and_a_loss_passes_nothing(you):
    you.sit(you.post("/learn/beat-standard/"))
    first = you.game
    assert (first.kind, first.solo.other.level) == ("game", "standard")
    you.sit(you.post("/learn/beat-standard/"))
    assert you.game == first
    you.send(do="resign")
    you.sit(you.post("/learn/beat-standard/"))
    assert (you.game != first, done(you)) == (True, [])


def test_the_end_of_the_course_leads_on_to_expert(you):
    take(you, WATCH, "discard 6H")
    player = you.game.solo.player
    for slug in course():
        game = stored_game(kind="lesson", player=player, level="standard")
        LessonAttempt.objects.create(game=game, lesson=slug, met_at=timezone.now())
    assert you.get("/learn/").words(".up-next h2") == "Next: Beat Standard"
    win(you, "standard")
    assert you.get("/learn/").select_one(".up-next .gold")["value"] == "expert"


def test_progress_follows_a_guest_is_exported_and_is_deleted(you, stranger):
    stranger.sign_up("Ann")
    assert "lessons" not in json.loads(stranger.download("json"))
    take(stranger, WATCH, "discard 6H")
    you.sit(you.post(FIRST))
    follow(you)
    take(you, WATCH, "discard TD")
    you.sign_in("Ann")
    assert done(you) == ["first", "watch-her"]
    lessons = json.loads(you.download("json"))["lessons"]
    assert list(lessons["passed"]) == ["first", "watch-her"]
    assert [(go["lesson"], bool(go["met_at"])) for go in lessons["goes"]] == [
        ("watch-her", True),
        ("first", True),
        ("watch-her", False),
    ]
    you.post("/accounts/delete/", password=PASSWORD)
    assert not LessonAttempt.objects.exists()


def test_home_offers_a_lesson_that_was_left_until_another_game_is_played(you):
    you.sit(you.post(FIRST))
    assert you.get("/").select_one(".lesson .gold")["href"] == you.game.get_absolute_url()
    you.start(level="easy")
    assert not you.get("/").select(".lesson")


def test_learn_leads_to_the_puzzles(you):
    links = [
        *you.get("/learn/").select(".to-puzzles a"),
        you.get(WATCH).select_one(".briefing [href*=theme]"),
    ]
    assert [you.get(link["href"]).response.status_code for link in links] == [200] * 5

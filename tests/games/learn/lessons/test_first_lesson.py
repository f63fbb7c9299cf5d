import re

import pytest

from engine.coach.review import judge
from engine.seats import Seat
from games.learn.lessons.course import script
from games.management import audit
from games.models import Game, LessonAttempt, StoredMove
from tests.games.learn.lessons.pupil import FIRST, follow, form_for
from tests.visitor import Page

STEPS = script().steps
# Each word, and the step that explains it.
JARGON = {
    "run": 2, "set": 3, "meld": 4, "loose": 5, "count": 5, "stock": 7, "discard": 8, "pile": 9,
    "knock": 10, "pass": 12, "lay off": 15, "undercut": 16,
}  # fmt: skip


@pytest.fixture
def pupil(you):
    you.sit(you.post(FIRST))
    return you


def presses_on(page):
    """Everything on the table that sends a request."""
    buttons = page.select("#play button[name]:not([disabled], [hidden], [value=knock])")
    return [{button["name"]: button["value"]} for button in buttons if button["value"] != "cancel"]


def test_it_plays_out_as_written_and_ends_in_a_game_at_easy(pupil):
    page = follow(pupil)
    played = [[move.text for move in hand.moves.order_by("number")] for hand in hands_of(pupil)]
    assert played == [list(map(str, hand.moves)) for hand in script().hands]
    assert [(hand.outcome, hand.winner) for hand in hands_of(pupil)] == [
        ("knock", Seat.FIRST),
        ("undercut", Seat.FIRST),
    ]
    assert LessonAttempt.objects.get().met_at
    assert list(audit.all_faults()) == []
    onward = pupil.reload().select_one(f"#{page.select_one('[data-action=continue]')['form']}")
    pupil.sit(pupil.post(onward["action"], level=onward.select_one("[name=level]")["value"]))
    assert (pupil.game.kind, pupil.game.solo.other.level) == ("game", "easy")


def hands_of(you):
    return you.game.hands.order_by("number")


def test_the_thing_to_tap_is_pointed_out_and_nothing_else(pupil):
    for step in STEPS:
        if step.then:
            assert [mark["value"] for mark in pupil.page.select(".is-hinted")] == ["knock"]
            assert pupil.send(do="knock").words(".tutor").startswith("Your last discard")
        marks = pupil.page.select(".is-hinted, .onward .gold")
        assert [{mark["name"]: mark["value"]} for mark in marks] == list(
            map(form_for, step.ask.right)
        )
        pupil.send(**form_for(step.ask.right[-1]))
    assert pupil.page.phase == "game-over"


@pytest.mark.slow
def test_any_other_press_gets_a_word_of_its_own_and_changes_nothing(pupil):
    unoffered = [{"move": "big-gin"}, {"move": "knock AS"}, {"do": "undo"}, {"do": "hint"}, {}]
    for number, step in enumerate(STEPS):
        offered = presses_on(pupil.page) + (presses_on(pupil.send(do="knock")) if step.then else [])
        before = pupil.game.revision, StoredMove.objects.count()
        for form in [*offered, *unoffered]:
            if form not in map(form_for, step.ask.right):
                word = pupil.send(**form).words(".tutor.is-correction")
                assert re.search(r"[Tt]ap|Try", word), (number, form)
                assert "{" not in word
                assert (pupil.game.revision, StoredMove.objects.count()) == before
        follow(pupil, number, number + 1)
    assert pupil.page.phase == "game-over"


def test_the_word_is_about_the_move_that_was_tried(pupil):
    follow(pupil, stop=7)
    assert pupil.send(move="discard 7D").words(".tutor").startswith("Keep the 7♦ : it is in a meld")
    assert "one card short of a run" in pupil.send(move="discard QS").words(".tutor")
    assert "The 2♦ is loose too" in pupil.send(move="discard 2D").words(".tutor")
    assert "not a card" in pupil.send(tap="<b>").words(".refusal")


def test_what_is_said_of_melds_holds_once_they_are_dragged_apart(pupil):
    assert "The ace is low" in follow(pupil, stop=1).words(".tutor")
    follow(pupil, 1, 3)
    page = pupil.send(do="arrange", hand=1, order="2: AH 7C 2H 7D 3H / 7S 9C TD JS QS")
    assert "Kept together, they get a gold bar" in page.words(".tutor")
    assert "bar" not in pupil.send(tap="7D").words(".tutor")
    assert [word for step in STEPS for word in step.ask.wrong.values() if "bar" in word] == []


def test_no_word_is_used_before_it_is_explained():
    for number, step in enumerate(STEPS, start=1):
        said = " ".join([step.say, step.then, *step.ask.wrong.values()]).lower()
        assert [word for word, at in JARGON.items() if at > number and word in said] == []
        assert all(word in step.say.lower() for word, at in JARGON.items() if at == number)


def test_review_finds_no_error_in_what_is_taught():
    for hand in script().hands:
        for position, move in zip(hand.positions(), hand.moves, strict=False):
            if position.table.turn is Seat.FIRST:
                assert not judge(position.view(Seat.FIRST), move).grade.is_error, str(move)


@pytest.mark.parametrize("done", [0, 1, 6, 10])
def test_a_press_that_is_sent_twice_is_one_step(pupil, done):
    follow(pupil, stop=done)
    form = pupil.form(**form_for(STEPS[done].ask.right[0]))
    pupil.send(**form)
    assert pupil.send(**form).select(".refusal") == []
    assert LessonAttempt.objects.get().step == done + 1


def test_it_resumes_where_it_was_left_and_starts_afresh_once_finished(pupil):
    follow(pupil, stop=3)
    pupil.sign_up("Ann")
    assert pupil.sit(pupil.post(FIRST)).words(".stakes") == f"Step 4 of {len(STEPS)}"
    follow(pupil, 3, -1)
    assert pupil.sit(pupil.post(FIRST)).phase == "hand-over"
    follow(pupil, -1)
    assert pupil.sit(pupil.post(FIRST)).words(".stakes") == f"Step 1 of {len(STEPS)}"
    assert Game.objects.count() == 2


def test_a_correction_survives_the_redirect_of_a_plain_form(pupil):
    form = {"tap": "3H", "revision": pupil.game.revision}
    url = pupil.game.get_absolute_url()
    page = Page(pupil.client.post(url, form, follow=True, headers={"Accept": "text/html"}))
    assert page.words(".tutor").startswith("Yes, those ten are yours.")


def test_it_counts_for_nothing(pupil, stranger):
    follow(pupil)
    for url in ("/stats/", "/history/"):
        assert pupil.get(url).words(".lead, .panel") == stranger.get(url).words(".lead, .panel")

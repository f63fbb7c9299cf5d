from hashlib import sha256

import pytest

from games.models import Game
from tests.games.contests.daily.field import finish, start_daily

pytestmark = pytest.mark.postgres


def test_games_are_paged_filtered_and_resumable(you, stranger):
    stranger.start()
    for _ in range(20):
        you.start(level="easy")
    you.start()
    you.send(do="resign")
    first = you.get("/history/")
    assert (len(first.select(".list li")), len(first.select(".list .button"))) == (20, 19)
    assert (
        len(you.get("/history/" + first.select_one("[rel=next]")["href"]).select(".list li")) == 1
    )
    assert you.get("/history/", result="lost").words(".list .result") == "Resigned 0 to 0"
    assert not you.get("/history/", result="lost", level="easy").select(".list li")
    assert you.get("/history/", page="nonsense").select(".list li")


def test_fixed_hands_are_won_or_lost_on_points(you):
    def results(**query):
        return [result.text for result in you.get("/history/", **query).select(".result b")]

    you.sign_up("Ann")
    replay = f"{you.finish_worked_hand().get_absolute_url()}replay/"
    you.sit(you.post(replay))
    you.play("take, knock QD")
    you.post(replay)
    finish("Ann", -9)
    assert (results(result="won"), results(result="won", kind="practice")) == (["+23"], ["+23"])
    assert results(result="lost") == ["−9"]
    assert results(rules="100") == []


def test_a_games_sheet_leads_to_each_hand(you):
    hand = you.finish_worked_hand()
    link = you.get(f"/history/{you.game.pk}/").select_one(".figures a")
    assert (link.text, link["href"]) == ("1. Knock", hand.get_absolute_url())


@pytest.mark.parametrize(
    ("step", "caption"),
    [
        ("0", "Loretta dealt."),
        ("1", "You took the 3♦"),
        ("2", "You knocked with the Q♦ face down, and scored 23."),
        ("99", "You knocked with"),
        ("-1", "Loretta dealt."),
        ("²", "Loretta dealt."),
    ],
)
def test_the_viewer_steps_through_a_hand_face_up(you, step, caption):
    page = you.get(you.finish_worked_hand().get_absolute_url(), step=step)
    assert page.words(".caption").startswith(caption)
    assert page.select("[data-zone=hers] [data-card=KD]")
    assert page.rows(".chart tbody") == [["0", "10", "52"], ["1", "10", "52"], ["2", "3", "52"]]


def test_a_live_or_resigned_hand_is_never_in_the_viewer(you):
    you.start()
    url = you.game.hands.get().get_absolute_url()
    assert not you.get(url).select("#viewer")
    you.send(do="resign")
    assert not you.get(url).select("#viewer")
    assert Game.objects.get().resigned


def test_the_fingerprint_shown_before_play_is_proved_afterwards(you):
    (fingerprint,) = [code.text for code in you.start().select("#deck dd")]
    _, salt, deck = [code.text for code in you.play_until("hand-over").select("#deck dd")]
    assert sha256(f"{salt} {deck}".encode()).hexdigest() == fingerprint
    assert deck == you.game.hands.get().deck


def test_an_attempt_at_todays_deal_is_told_from_its_practice(you, time_machine):
    def kinds():
        return [kind.text for kind in you.get("/history/").select(".list p b")]

    time_machine.move_to("2026-03-04 12:00Z")
    start_daily(you)
    assert kinds() == ["Unfinished attempt"]
    you.play_until("game-over")
    assert kinds() == ["Unranked attempt"]
    you.sign_up("Ann")
    time_machine.move_to("2026-03-06 12:00Z")
    you.post("/daily/2026-03-04/")
    assert kinds() == ["Practice", "Ranked attempt"]

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game
from games.support import limits
from tests.engine.positions import WORKED_HAND
from tests.visitor import Visitor

pytestmark = pytest.mark.postgres


@pytest.fixture
def lower(monkeypatch):
    def to_two(name):
        monkeypatch.setattr(limits, name, limits.Limit(getattr(limits, name).what, 2))

    return to_two


def test_new_games_are_limited_for_an_hour(you, stranger, lower, time_machine):
    lower("NEW_GAMES")
    you.start()
    you.start()
    refused = you.post("/")
    assert refused.response.status_code == 429
    assert 3000 < int(refused.response["Retry-After"]) <= 3600
    assert "more than 2 new games in an hour" in refused.words()
    assert Game.objects.count() == 2
    assert you.step().moves
    assert stranger.start().moves
    time_machine.move_to(timezone.now() + timedelta(hours=1))
    assert you.start().moves


def test_new_guests_from_one_address_are_limited(db, lower):
    lower("NEW_GUESTS")
    assert [Visitor().post("/").response.status_code for _ in range(3)] == [200, 200, 429]


def test_hints_are_limited_without_losing_the_table(you, lower):
    lower("HINTS")
    you.start()
    pages = [you.send(do="hint") for _ in range(3)]
    assert [bool(page.select(".is-hinted")) for page in pages] == [True, True, False]
    assert "more than 2 hints" in pages[-1].words(".refusal")
    assert pages[-1].moves


def test_an_oversized_request_is_refused_unread(you):
    page = you.post("/deals/open/", record="x" * 300_000)
    assert (page.response.status_code, "64 KiB" in page.words()) == (413, True)


LONG_THREAD = WORKED_HAND + "Well played. " * 700 + "Why not take it?"


def test_a_guest_is_told_how_to_open_a_long_thread_and_keeps_it(you):
    refused = you.post("/deals/open/", record=LONG_THREAD)
    assert "more than 1,000 words. Cut out the talk around them, or sign in" in refused.words()
    assert refused.select_one("textarea").text.strip() == LONG_THREAD


def test_a_guest_opens_a_record_from_the_middle_of_a_long_mail(you):
    mail = "Received: from a server\n" * 1000 + WORKED_HAND + "Sent from my phone. " * 1500
    assert you.post("/deals/open/", record=mail).select("#viewer")


def test_long_threads_are_limited_for_an_account_while_short_ones_go_on(you, lower):
    lower("LONG_PASTES")
    you.sign_up("Ann")
    *_, opened, refused = (you.post("/deals/open/", record=LONG_THREAD) for _ in range(3))
    assert opened.select("#viewer")
    assert "more than 2 long pastes" in refused.words()
    assert "Well played." in refused.select_one("textarea").text
    assert you.post("/deals/open/", record=WORKED_HAND).select("#viewer")


def test_too_long_an_address_is_refused(you):
    assert [you.client.get(f"/?q={'a' * size}").status_code for size in (9000, 13000)] == [200, 414]


def test_so_is_one_that_sign_in_could_not_lead_back_to(you):
    assert you.client.get(f"/accounts/?q={'%CD%84' * 1900}").status_code == 414

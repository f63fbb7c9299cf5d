import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from engine.seats import Seat
from games.models import Player
from games.study.deals.teaching import teaching_deals
from tests.engine.positions import WORKED, WORKED_HAND

URL = "/deals/open/"
LESSONS = {
    "worked-hand": ("knock", Seat.FIRST),
    "chained-layoff": ("knock", Seat.FIRST),
    "undercut": ("undercut", Seat.SECOND),
    "waiting-for-gin": ("gin", Seat.FIRST),
    "big-gin": ("big-gin", Seat.FIRST),
    "oklahoma-spade": ("knock", Seat.FIRST),
    "dead-hand": ("dead", None),
}


def test_a_pasted_record_is_viewed_without_storing_anything(you):
    page = you.post(URL, record="Look!\r\n> " + WORKED_HAND.lower().replace("\n", "\r\n> "))
    address = page.response.request["PATH_INFO"]
    assert "scored 23" in you.get(address, step=2).words(".caption")
    assert not Player.objects.exists()
    assert you.get(address[:-3] + "/").response.status_code == 404


def test_an_uploaded_record_is_played(you):
    upload = SimpleUploadedFile("deal.txt", WORKED_HAND.encode("utf-16"))
    assert you.sit(you.post(URL, file=upload, play="")).phase == "upcard"
    assert (you.game.kind, you.pov().state.deal) == ("practice", WORKED)


@pytest.mark.parametrize("as_file", [False, True])
def test_a_broken_record_names_its_fault_and_stays_in_the_box(you, as_file):
    text = WORKED_HAND.replace("9D", "%s</textarea>")
    data = {"file": SimpleUploadedFile("deal.txt", text.encode())} if as_file else {"record": text}
    page = you.post(URL, **data)
    assert 'You, card 5: "%s</textarea>" is not a card' in page.words(".notice")
    assert page.select_one("textarea").text.strip() == text.strip()


@pytest.mark.parametrize(
    ("line", "level"),
    [("Level: expert", "expert"), ("> *Level:* Easy.", "easy"), ("Level: 11", "standard")],
)
def test_a_record_is_played_at_its_level(you, line, level):
    you.sit(you.post(URL, record=WORKED_HAND + line, play=""))
    assert you.game.solo.other.level == level
    page = you.post(URL, record=WORKED_HAND + line)
    assert page.select_one("[name=level][checked]")["value"] == level
    you.sit(you.post(page.response.request["PATH_INFO"]))
    assert you.game.solo.other.level == level


def test_a_huge_file_is_refused(you):
    assert "over 64 KiB" in you.post(URL, file=SimpleUploadedFile("a", b"x" * 70_000)).words()


def test_every_teaching_deal_is_on_the_rules_page(you):
    forms = you.get("/rules/").select(".list form")
    assert [form["action"].split("/")[-2] for form in forms] == list(LESSONS)


@pytest.mark.parametrize(("slug", "ending"), LESSONS.items())
def test_following_a_teaching_deal_against_loretta_teaches_its_lesson(you, slug, ending):
    you.sit(you.post(f"/deals/teaching/{slug}/"))
    yours = [
        event.move
        for event in teaching_deals()[slug].state.table.history
        if event.seat is Seat.FIRST
    ]
    you.play(", ".join(map(str, yours)))
    result = you.pov().state.result
    assert (result.outcome, result.winner) == ending

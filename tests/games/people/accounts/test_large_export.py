from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from games.models import Export, ExportPart
from games.people.accounts import preparing

BROWSER = {"Accept": "text/html"}


@pytest.fixture
def asked(you, monkeypatch):
    """Every export is large, and waits in this list for a worker."""
    waiting = []
    monkeypatch.setattr(preparing, "_prepare_in_a_thread", waiting.append)
    for extension, form in preparing.FORMATS.items():
        tiny = form._replace(most_hands_at_once=0, pieces_a_part=1)
        monkeypatch.setitem(preparing.FORMATS, extension, tiny)
    you.sign_up("Ann")
    you.finish_worked_hand()
    you.finish_worked_hand()
    return waiting


def ask(you, extension="json"):
    return you.client.get(f"/accounts/export.{extension}", headers=BROWSER).url


def file_at(you, url):
    return b"".join(you.client.get(url).streaming_content)


@pytest.mark.parametrize("extension", ["json", "csv"])
def test_a_browser_waits_for_the_same_file_that_a_program_is_given(you, asked, extension):
    url = ask(you, extension)
    assert "0% done" in you.get(f"{url}?file").words()
    preparing.prepare(*asked)
    assert "Your file is ready" in you.get(url).words()
    assert ExportPart.objects.count() > 2
    assert file_at(you, f"{url}?file") == file_at(you, f"/accounts/export.{extension}")


def test_asking_twice_and_working_twice_make_one_file(you, asked):
    url = ask(you)
    assert ask(you) == url
    preparing.prepare(*asked)
    preparing.prepare(*asked)
    assert file_at(you, f"{url}?file") == file_at(you, "/accounts/export.json")


def test_one_whose_worker_died_is_begun_again(you, asked):
    url = ask(you)
    Export.objects.update(touched_at=timezone.now() - preparing.STALLED, percent=40)
    assert "0% done" in you.get(url).words().split(". ")[0]
    preparing.prepare(asked[1])
    assert Export.objects.get().is_ready


def test_it_is_its_players_alone_and_for_a_day(you, stranger, asked, time_machine):
    url = ask(you)
    preparing.prepare(*asked)
    stranger.sign_up("Bo")
    assert "No file is waiting" in stranger.get(f"{url}?file").words()
    time_machine.move_to(timezone.now() + timedelta(days=1, minutes=1))
    jobs.clear_abandoned()
    assert not ExportPart.objects.exists()


def test_a_program_is_told_when_to_come_back_if_another_is_being_written(you, asked):
    with preparing.ONE_AT_A_TIME:
        answer = you.client.get("/accounts/export.json")
    assert (answer.status_code, answer["Retry-After"]) == (503, "10")

"""The pages that come back by themselves."""

import io
import json

from playwright.sync_api import expect

from games.models import Attempt
from games.people.accounts import preparing
from ginsite import rush


def turn_away_once(page, url, method):
    """Answers as a full worker would."""
    turned_away = []

    def answer(route, request):
        if request.method != method or turned_away:
            return route.fallback()
        turned_away.append(request)
        body, started = request.post_data_buffer or b"", []
        environ = {
            "REQUEST_METHOD": method,
            "CONTENT_TYPE": request.headers.get("content-type", ""),
            "CONTENT_LENGTH": str(len(body)),
            "wsgi.input": io.BytesIO(body),
        }
        (html,) = rush.full_house(environ, lambda _, headers: started.extend(headers))
        return route.fulfill(status=503, headers=dict(started), body=html)

    page.route(url, answer)


def test_a_newcomer_who_is_turned_away_twice_gets_one_attempt_with_no_more_taps(
    player, monkeypatch
):
    monkeypatch.setattr(rush, "_RETRY_SECONDS", [1])
    page = player.page
    for method in ("GET", "POST"):
        turn_away_once(page, "**/daily/", method)
    page.goto("/daily/")
    expect(page.locator("h1")).to_have_text("The square is full just now")
    page.locator("main form[method=post] .gold").first.click()
    expect(page.locator("#table")).to_be_visible(timeout=15_000)
    assert Attempt.objects.count() == 1
    assert ["503" in error for error in player.errors] == [True, True]
    player.errors.clear()


def test_a_large_export_shows_its_progress_and_then_the_file(player, monkeypatch):
    waiting, page = [], player.page
    monkeypatch.setattr(preparing, "is_large", lambda *_: True)
    monkeypatch.setattr(preparing, "_prepare_in_a_thread", waiting.append)
    player.start()
    page.goto("/accounts/export.json")
    expect(page.get_by_role("progressbar")).to_be_visible()
    preparing.prepare(*waiting)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download gin-rummy.json").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 1

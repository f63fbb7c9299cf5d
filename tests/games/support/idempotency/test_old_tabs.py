"""A tab that was opened before a sign-in."""

import pytest
from django.test import Client

from tests.games.support.idempotency.tab import NEW_ACCOUNT, browser_like, form_from
from tests.visitor import PASSWORD


@pytest.fixture
def old_tab(db):
    browser = browser_like()
    form = form_from(browser)
    before = browser.cookies["gin_csrf"].value
    browser.post("/accounts/signup/", form_from(browser, **NEW_ACCOUNT))
    assert browser.cookies["gin_csrf"].value != before
    return browser, form


def test_its_forms_work_through_later_sign_outs_and_sign_ins(old_tab):
    browser, form = old_tab
    for url in ("/accounts/logout/", "/accounts/login/", "/accounts/logout/"):
        assert browser.post("/", form).url.startswith("/games/")
        assert browser.post(url, form_from(browser, login="Cy", password=PASSWORD)).url == "/"


def test_it_does_not_bring_the_old_secret_back(old_tab):
    browser, form = old_tab
    secret = browser.cookies["gin_csrf"].value
    assert browser.post("/deals/open/", form).cookies["gin_csrf"].value == secret


@pytest.mark.parametrize("headers", [{"Origin": "http://other.example"}, {"Origin": "null"}, {}])
def test_its_token_counts_only_from_a_page_of_ours(old_tab, headers):
    browser, form = old_tab
    sender = Client(enforce_csrf_checks=True, headers=headers)
    sender.cookies = browser.cookies
    assert sender.post("/", form).status_code == 403


def test_another_browsers_token_never_counts(old_tab):
    assert old_tab[0].post("/", form_from(browser_like())).status_code == 403


@pytest.mark.parametrize(("origin", "status"), [("testserver", 302), ("testserver:8001", 403)])
def test_a_tab_left_open_through_the_renaming_of_the_cookies_still_works(db, origin, status):
    browser = browser_like()
    form = form_from(browser)
    secret = browser.cookies["csrftoken"] = browser.cookies.pop("gin_csrf").value
    form_from(browser)
    from_page = {"Origin": f"http://{origin}"}
    answers = [
        browser.post("/", form, headers=from_page),
        browser.post("/", {"csrfmiddlewaretoken": secret}, headers=from_page),
        browser.post("/", headers={**from_page, "X-CSRFToken": secret}),
    ]
    assert [answer.status_code for answer in answers] == [status] * 3

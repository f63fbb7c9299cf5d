"""One page, left open in a browser that is held to every CSRF check."""

from copy import deepcopy

from django.test import Client

from tests.visitor import PASSWORD, Page

NEW_ACCOUNT = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}


def browser_like(client=None):
    """Another browser, with a copy of the cookies that `client` holds now."""
    browser = Client(enforce_csrf_checks=True, headers={"Origin": "http://testserver"})
    if client:
        browser.cookies = deepcopy(client.cookies)
    return browser


def form_from(browser, **fields):
    """The token and key of a newly drawn form, with these fields filled in."""
    form = Page(browser.get("/")).select_one("#new-game")
    return {field["name"]: field["value"] for field in form.select("[type=hidden]")} | fields

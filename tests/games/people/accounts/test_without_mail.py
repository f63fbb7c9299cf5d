"""A public site with no mail server says so, and offers nothing that needs one."""

import pytest
from django.core import mail

from games.models import MailWish, User
from tests.games.people.accounts.test_addresses import ANN, NEW, NEW_PASSWORD, ask_for
from tests.visitor import PASSWORD, Visitor

OFFERS = (
    "[name=action_add], [name=action_send], [name=mails], [type=email],"
    " main a[href^='/accounts/password/reset/']"
)


@pytest.fixture(params=["none", "waiting", "confirmed"])
def ann(request, you, settings):
    """Her account is from the days when the site had mail."""
    you.sign_up("Ann", email="" if request.param == "none" else ANN)
    if request.param == "confirmed":
        you.confirm(mail.outbox[0])
    settings.SENDS_MAIL = False
    mail.outbox.clear()
    return you


def test_its_pages_say_so_and_offer_nothing(ann, stranger):
    for_anyone = ("login/", "signup/", "password/reset/", "password/reset/done/")
    pages = [stranger.get(f"/accounts/{path}") for path in (*for_anyone, "password/reset/key/1-x/")]
    pages += [ann.get(f"/accounts/{path}") for path in ("", "email/", "password/change/")]
    for page in pages:
        assert "This site sends no mail" in page.words("main")
    for page in (*pages, ann.get("/friends/"), Visitor().sign_in("Ann")):
        assert page.select(OFFERS) == []
        assert "confirm " not in page.words("#menu, main > .notice, main .small").lower()


def test_a_form_from_an_old_tab_is_told_so_and_sends_nothing(
    ann, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        for page in (
            ann.post("/accounts/password/reset/", email=ANN),
            ask_for(ann, NEW),
            ann.post("/accounts/email/", email=ANN, action_send=""),
            ann.post("/friends/mails/", mails="on"),
        ):
            assert "This site sends no mail" in page.words("main")
        ann.post("/accounts/password/change/", oldpassword=PASSWORD, **NEW_PASSWORD)
        Visitor().sign_up("Bo", email=NEW)
    assert (mail.outbox, MailWish.objects.count()) == ([], 0)
    assert User.objects.get(username="Bo").email == ""


def test_an_address_can_still_be_removed(ann):
    ann.post("/accounts/email/", email=ANN, action_remove="", password=PASSWORD)
    assert User.objects.get().email == ""

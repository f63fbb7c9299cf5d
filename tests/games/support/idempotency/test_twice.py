"""A form that is sent twice leaves the player where one press would have."""

from datetime import timedelta

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.account.utils import user_pk_to_url_str
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, transaction
from django.urls import reverse
from django.utils import timezone

from engine.puzzles import shipped
from games import jobs
from games.models import Game, IdempotencyKey, Share, User
from games.support import idempotency
from tests.engine.positions import WORKED_HAND
from tests.games.contests.clubs.club import event_fields
from tests.games.support.idempotency.tab import NEW_ACCOUNT, browser_like, form_from
from tests.games.test_races import at_once
from tests.games.test_routes import world  # noqa: F401
from tests.visitor import PASSWORD, SESSION_COOKIE, Page

pytestmark = pytest.mark.postgres
NEW_PASSWORD = {"password1": "quite another phrase", "password2": "quite another phrase"}
# What to fill in, for each route that will not take an empty form.
FIELDS = {
    "table": {"do": "continue"},
    "across": {"say": "hello"},
    "try-again": {"choice": "pass"},
    "puzzle": {"move": str(shipped()[1].lure)},
    "day-puzzle": {"do": "knock"},
    "my-mistake": {"move": "pass"},
    "table-settings": {"speed": "fast"},
    "open-deal": {"record": WORKED_HAND, "play": ""},
    "report": {"reason": "offensive"},
    "new-tournament": {"name": "A cup"},
    "change-tournament": {"name": "A cup"},
    "ruling": {"won": "first"},
    "clubs": {"name": "A club"},
    "manage-club": {"name": "A club"},
    "delete-account": {"password": PASSWORD},
    "account_login": {"login": "Ann", "password": PASSWORD},
    "account_signup": {**NEW_ACCOUNT, "email": "cy@example.com"},
    "account_reauthenticate": {"password": PASSWORD},
    "account_email": {"email": "new@example.com", "action_add": "", "password": PASSWORD},
    "account_change_password": {"oldpassword": PASSWORD, **NEW_PASSWORD},
    "account_reset_password": {"email": "ann@example.com"},
    "account_reset_password_from_key": NEW_PASSWORD,
}
# Scripts ask for these with no key. They do not redirect, and a repeat changes nothing more.
FOR_SCRIPTS = {"check-notices", "subscribe", "renew-subscription"}


def everything_stored():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


def outcome(response):
    cookies = {name: cookie.OutputString() for name, cookie in response.cookies.items()}
    return response.status_code, response.get("Location"), cookies


def mailed_links(browser):
    """Working addresses for the two routes that are reached from a mail."""
    ann = User.objects.get(username="Ann")
    EmailAddress.objects.create(user=ann, email="ann@example.com", verified=True).set_as_primary()
    waiting = EmailAddress.objects.create(user=ann, email="other@example.com")
    reset = [user_pk_to_url_str(ann), default_token_generator.make_token(ann)]
    return {
        "account_confirm_email": reverse(
            "account_confirm_email", args=[EmailConfirmationHMAC(waiting).key]
        ),
        "account_reset_password_from_key": browser.get(
            reverse("account_reset_password_from_key", args=reset)
        ).url,
    }


@pytest.mark.slow
def test_every_route_that_takes_a_form_acts_on_it_once(world, mailoutbox):  # noqa: F811
    (guest, _, owner), urls = world
    revision = Game.objects.get(first_points=23).revision
    takes_a_form, succeeded = set(), set()
    fields = FIELDS | dict.fromkeys(["new-event", "change-event"], event_fields())
    for client in (None, guest, owner):
        for name, url in urls:
            with transaction.atomic():
                browser = browser_like(client)
                url = mailed_links(browser).get(name, url)
                form = form_from(browser, revision=revision, **fields.get(name, {}))
                with_old_cookies = browser_like(browser)
                first = browser.post(url, form)
                if first.status_code not in (404, 405):
                    takes_a_form.add(name)
                if first.status_code == 302:
                    succeeded.add(name)
                    after_one = outcome(first), everything_stored(), len(mailoutbox)
                    for sender in (with_old_cookies, browser):
                        again = outcome(sender.post(url, form))
                        assert (again, everything_stored(), len(mailoutbox)) == after_one, name
                transaction.set_rollback(True)
    assert succeeded == takes_a_form - FOR_SCRIPTS, "Add what the new form needs to FIELDS."
    assert set(FIELDS) < succeeded


def test_every_form_has_a_key(world):  # noqa: F811
    (guest, _, owner), urls = world
    User.objects.filter(username="Ann").update(is_staff=True, is_superuser=True)
    owner.post("/accounts/reauthenticate/", {"password": PASSWORD})
    answers = [
        client.get(url, follow=True)
        for _, url in [*urls, ("admin", "/admin/games/user/add/")]
        for client in (guest, owner)
    ]
    pages = [Page(answer) for answer in answers if "html" in answer.get("Content-Type", "")]
    forms = [form for page in pages for form in page.select("form[method=post]")]
    assert len({form.select_one("[name=form_key]")["value"] for form in forms}) == len(forms) > 50


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("url", "fields", "made"), [("/", {}, Game), ("/accounts/signup/", NEW_ACCOUNT, User)]
)
def test_a_new_visitors_presses_at_one_instant_act_once(url, fields, made):
    browser = browser_like()
    form = form_from(browser, **fields)
    answers = at_once(6, lambda: outcome(browser_like(browser).post(url, form)))
    reloaded = outcome(browser.post(url, form))
    assert all(answer == reloaded or answer[0] == 409 for answer in answers)
    assert (reloaded in answers, SESSION_COOKIE in reloaded[2]) == (True, True)
    assert made.objects.count() == 1


def test_the_message_is_shown_once(you):
    you.sign_up("Ann")
    browser = browser_like(you.client)
    form = form_from(browser, password=PASSWORD)
    browser.post("/accounts/delete/", form)
    page = Page(browser.post("/accounts/delete/", form, follow=True))
    assert page.words(".notice") == "Your account and all its games are deleted."
    assert not Page(browser.get("/")).select(".notice")


def test_another_browser_with_the_same_form_gets_no_cookies(db):
    browser, other = browser_like(), browser_like()
    form = form_from(browser, **NEW_ACCOUNT)
    form_from(other)
    browser.post("/accounts/signup/", form)
    for stranger in (other, browser_like()):
        answer = stranger.post("/accounts/signup/", form)
        assert (answer.status_code, SESSION_COOKIE in answer.cookies) == (403, False)


def test_a_refused_form_can_be_corrected(db):
    browser = browser_like()
    form = form_from(browser, **NEW_ACCOUNT)
    assert browser.post("/accounts/signup/", form | {"username": "..."}).status_code == 200
    assert browser.post("/accounts/signup/", form).status_code == 302


def test_a_form_that_met_a_fault_can_be_sent_again(transactional_db, monkeypatch):
    def fail(*_):
        raise OperationalError

    browser = browser_like()
    form = form_from(browser)
    with monkeypatch.context() as broken:
        broken.setattr("games.table.dealing.save", lambda *_, **__: fail())
        assert browser.post("/", form).status_code == 503
        broken.setattr(idempotency, "_claim", lambda *_, **__: fail())
        assert browser.post("/", form).status_code == 503
    assert (browser.post("/", form).status_code, Game.objects.count()) == (302, 1)


def test_a_repeat_is_told_to_wait_for_the_first_until_that_must_have_died(db, time_machine):
    browser = browser_like()
    form = form_from(browser)
    browser.post("/", form)
    Game.objects.all().delete()
    timeout = timezone.now() + idempotency.RUNNING_TIMEOUT
    IdempotencyKey.objects.update(location="", expires_at=timeout)
    told = Page(browser.post("/", form))
    assert (told.response.status_code, Game.objects.count()) == (409, 0)
    assert "reload this page" in told.words("main")
    time_machine.move_to(timeout + timedelta(seconds=1))
    assert browser.post("/", form).url == Game.objects.get().get_absolute_url()


def test_a_sign_ins_cookies_are_given_again_only_for_a_moment(db, time_machine):
    browser = browser_like()
    form = form_from(browser, **NEW_ACCOUNT)
    browser.post("/accounts/signup/", form)
    time_machine.move_to(timezone.now() + idempotency.REPEAT_TIMEOUT + timedelta(seconds=1))
    answer = browser.post("/accounts/signup/", form)
    assert (answer.status_code, SESSION_COOKIE in answer.cookies) == (403, False)


def test_a_form_from_before_a_sign_in_is_told_to_reload(db):
    browser = browser_like()
    form = form_from(browser)
    browser.post("/accounts/signup/", form_from(browser, **NEW_ACCOUNT))
    assert "Reload it" in Page(browser.post("/", form)).words("main")
    assert browser.post("/", form_from(browser)).url == Game.objects.get().get_absolute_url()


def test_other_values_or_another_file_make_another_form(db):
    browser = browser_like()
    form = form_from(browser, play="")
    records = [WORKED_HAND, WORKED_HAND, WORKED_HAND + "\n"]
    uploads = [{"file": SimpleUploadedFile("deal.txt", text.encode())} for text in records]
    first, again, other = (browser.post("/deals/open/", form | each).url for each in uploads)
    assert first == again != other
    assert (
        len({browser.post("/", form | {"level": level}).url for level in ("easy", "expert")}) == 2
    )


def test_a_press_after_another_form_is_meant(you):
    url = f"{you.finish_worked_hand().get_absolute_url()}share/"
    browser = browser_like(you.client)
    share = form_from(browser)
    browser.post(url, share)
    browser.post(url, form_from(browser, revoke=""))
    Share.objects.all().delete()
    browser.post(url, share)
    assert Share.objects.exists()


def test_a_later_press_is_meant_and_keys_are_cleared(db, time_machine):
    browser = browser_like()
    form = form_from(browser)
    for _ in range(2):
        browser.post("/", form)
        time_machine.move_to(timezone.now() + timedelta(minutes=1))
    jobs.clear_abandoned()
    assert (Game.objects.count(), IdempotencyKey.objects.count()) == (2, 0)


def test_scripts_and_htmx_leave_no_key(db):
    browser = browser_like()
    form = form_from(browser)
    browser.post("/", form, headers={"HX-Request": "true"})
    del form["form_key"]
    browser.post("/", form)
    browser.post("/", form)
    assert (Game.objects.count(), IdempotencyKey.objects.count()) == (3, 0)

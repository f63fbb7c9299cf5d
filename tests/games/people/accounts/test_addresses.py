"""An address is yours only once you have confirmed it."""

from datetime import timedelta

import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress
from allauth.account.utils import user_pk_to_url_str
from django.core import mail
from django.utils import timezone

from games.models import User
from tests.visitor import PASSWORD, Visitor, link_in

pytestmark = pytest.mark.postgres
ANN, NEW = "ann@example.com", "new@example.com"
NEW_PASSWORD = {"password1": "quite another phrase", "password2": "quite another phrase"}


def ask_for(visitor, address):
    return visitor.post("/accounts/email/", email=address, action_add="", password=PASSWORD)


def reset_mail(address, **fields):
    Visitor().post("/accounts/password/reset/", email=address, **fields)
    assert mail.outbox[-1].to == [address.lower()]
    return mail.outbox[-1]


def use_reset(visitor, link):
    page = visitor.get(link)
    hidden = {field["name"]: field["value"] for field in page.select("main [name=next]")}
    return visitor.post(page.response.request["PATH_INFO"], **NEW_PASSWORD, **hidden)


def what_it_opens(address):
    """Whether the address gets a reset link, and whether it signs in."""
    visitor = Visitor()
    visitor.sign_in(address)
    return "http" in reset_mail(address).body, visitor.is_signed_in


@pytest.fixture
def ann(you):
    you.sign_up("Ann", email=ANN)
    you.confirm(mail.outbox[0])
    return you


@pytest.fixture(params=["at sign-up", "later", "as a change", "by staff", "released"])
def unconfirmed(request, you):
    """Every way in which Ann's account comes to hold NEW without having confirmed it."""
    you.sign_up("Ann", email={"at sign-up": NEW, "as a change": ANN}.get(request.param, ""))
    if request.param == "as a change":
        you.confirm(mail.outbox[0])
    if request.param in ("later", "as a change"):
        ask_for(you, NEW)
    if request.param == "by staff":
        User.objects.update(email=NEW.upper())
    if request.param == "released":
        EmailAddress.objects.create(user=User.objects.get(), email=NEW)
    return you


def test_an_unconfirmed_address_opens_nothing_until_it_is_confirmed(unconfirmed):
    assert what_it_opens(NEW) == (False, False)
    assert f"Please confirm {NEW}" in Visitor().sign_in("Ann").words(".notice")
    assert f"{NEW} awaits confirmation" in unconfirmed.get("/accounts/").words(".notice")
    unconfirmed.post("/accounts/email/", email=NEW, action_send="")
    assert unconfirmed.confirm(mail.outbox[-1]).words(".notice") == f"{NEW} is confirmed."
    assert (what_it_opens(NEW), what_it_opens(ANN)) == ((True, True), (False, False))


def test_an_unconfirmed_address_is_free_for_its_owner(unconfirmed, stranger):
    stranger.sign_up("Bo", email=NEW)
    stranger.confirm(mail.outbox[-1])
    assert "Your name at Gin Rummy is Bo." in reset_mail(NEW).body


def test_whoever_gets_a_mistyped_confirmation_cannot_use_it(you, stranger):
    you.sign_up("Ann", email=NEW)
    assert "Sign in to confirm" in stranger.confirm(mail.outbox[0]).words("main")
    stranger.sign_up("Bo")
    assert "another account asked" in stranger.confirm(mail.outbox[0]).words("main")
    assert what_it_opens(NEW) == (False, False)


def test_a_link_opened_on_another_device_leads_through_sign_in(you, stranger):
    you.sign_up("Ann", email=ANN)
    sign_in = stranger.get(link_in(mail.outbox[0])).select_one("main .button")["href"]
    page = stranger.post(sign_in, login="Ann", password=PASSWORD)
    assert page.words(".paper .button") == "Confirm"


def test_every_page_asks_while_the_only_address_is_unconfirmed(you):
    you.sign_up("Ann", email=ANN)
    assert "confirm e-mail" in you.get("/rules/").words("#menu")
    assert "confirm e-mail" not in you.confirm(mail.outbox[0]).words("#menu")


def test_the_old_address_serves_until_the_new_one_is_confirmed(ann):
    link = link_in(reset_mail(ANN))
    ask_for(ann, NEW)
    assert Visitor().get(link).select("[name=password1]")
    ann.confirm(mail.outbox[-1])
    assert "no longer works" in Visitor().get(link).words("main")


@pytest.mark.parametrize("by_staff", [NEW, ""])
def test_staff_changing_an_address_ends_the_old_one(ann, stranger, by_staff):
    link = link_in(reset_mail(ANN))
    User.objects.update(email=by_staff)
    assert "no longer works" in stranger.get(link).words("main")
    assert what_it_opens(ANN) == (False, False)
    assert ANN not in ann.get("/accounts/").words(".paper")
    stranger.sign_up("Bo", email=ANN)
    assert "is confirmed" in stranger.confirm(mail.outbox[-1]).words(".notice")


def test_a_link_that_the_first_release_sent_to_an_unconfirmed_address_is_dead(unconfirmed):
    user = User.objects.get()
    key = f"{user_pk_to_url_str(user)}-{EmailAwarePasswordResetTokenGenerator().make_token(user)}"
    assert "no longer works" in Visitor().get(f"/accounts/password/reset/key/{key}/").words("main")


@pytest.mark.parametrize("how", ["replaced", "removed", "changed by staff", "expired", "used"])
def test_a_confirmation_link_dies(you, time_machine, how):
    you.sign_up("Ann", email=ANN)
    {
        "replaced": lambda: ask_for(you, NEW),
        "removed": lambda: you.post(
            "/accounts/email/", email=ANN, action_remove="", password=PASSWORD
        ),
        "changed by staff": lambda: User.objects.update(email=NEW),
        "expired": lambda: time_machine.move_to(timezone.now() + timedelta(days=3, minutes=1)),
        "used": lambda: you.confirm(mail.outbox[0]),
    }[how]()
    assert "has been used, or replaced" in you.confirm(mail.outbox[0]).words("main")


def test_an_old_tab_cannot_bring_back_a_replaced_address(ann):
    ask_for(ann, "typo@example.com")
    ask_for(ann, NEW)
    page = ann.post("/accounts/email/", email="typo@example.com", action_send="")
    assert ("sent nothing" in page.words(".notice"), mail.outbox[-1].to) == (True, [NEW])


def test_a_confirmed_address_stays_with_its_account_until_it_is_removed(ann, stranger):
    stranger.sign_up("Bo", email=ANN)
    link = mail.outbox[-1]
    assert "for another account" in stranger.confirm(link).words("main")
    assert "is Ann." in reset_mail(ANN).body
    ann.post("/accounts/email/", email=ANN, action_remove="", password=PASSWORD)
    stranger.confirm(link)
    assert "is Bo." in reset_mail(ANN).body


@pytest.mark.parametrize("mail_works", [True, False])
def test_no_page_tells_a_registered_address_from_another(ann, monkeypatch, mail_works):
    def refuse(*_):
        raise ConnectionRefusedError

    def pages_for(name, address):
        visitor = Visitor()
        pages = [
            visitor.post("/accounts/password/reset/", email=address),
            visitor.sign_in(address, "wrong"),
            visitor.sign_up(name, email=address),
            ask_for(visitor, address),
        ]
        return [page.words("main").replace(address, "").replace(name, "") for page in pages]

    if not mail_works:
        monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    pages = pages_for("Bo1", ANN)
    assert pages == pages_for("Cy1", NEW)
    for text in (pages[0], *pages[2:]):
        assert ("We have" in text, "could not send" in text) == (mail_works, not mail_works)


def test_a_reset_signs_in_and_returns_to_where_you_were(ann, stranger):
    page = use_reset(stranger, link_in(reset_mail("ANN@example.com", next="/rules/?a=1&b=2")))
    assert page.response.redirect_chain == [("/rules/?a=1&b=2", 302)]
    assert stranger.is_signed_in
    assert User.objects.get().check_password(NEW_PASSWORD["password1"])


def test_confirmation_mails_are_limited(ann):
    statuses = [ask_for(ann, NEW).response.status_code for _ in range(10)]
    assert (statuses[-2:], len(mail.outbox)) == ([200, 429], 10)


@pytest.mark.parametrize("address", ["ann", f"{'a' * 250}@example.com"])
def test_a_bad_address_is_refused_with_a_reason(you, address):
    assert you.sign_up("Ann", email=address).select("#id_email_error")


def guess(login, times, host="testserver"):
    for _ in range(times):
        Visitor().client.post(
            "/accounts/login/", {"login": login, "password": "wrong"}, headers={"Host": host}
        )


def test_wrong_passwords_add_up_by_any_name_or_host_and_then_lapse(ann, stranger, time_machine):
    guess("ann", 2)
    guess(ANN, 2)
    guess("Ann", 1, "localhost")
    for login in ("Ann", ANN):
        assert "paused the account" in stranger.sign_in(login).words(".notice")
    time_machine.move_to(timezone.now() + timedelta(minutes=5))
    stranger.sign_in("Ann")
    assert stranger.is_signed_in


def test_pausing_an_account_does_not_show_its_address(ann, stranger):
    guess("Ann", 5)
    assert stranger.sign_in(ANN).words(".notice") == stranger.sign_in(NEW).words(".notice")


@pytest.mark.parametrize("login", ["Ann", ANN])
def test_a_reset_clears_the_count(ann, stranger, login):
    guess(login, 6)
    use_reset(Visitor(), link_in(reset_mail(ANN)))
    stranger.sign_in(login, NEW_PASSWORD["password1"])
    assert stranger.is_signed_in


def test_a_reset_clears_no_other_accounts_count(ann, stranger):
    stranger.sign_up("Bo", email=NEW)
    stranger.confirm(mail.outbox[-1])
    ask_for(stranger, ANN)
    guess(ANN, 5)
    use_reset(stranger, link_in(reset_mail(NEW)))
    assert "paused the account" in Visitor().sign_in("Ann").words(".notice")

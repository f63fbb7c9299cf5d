import re
from html import unescape
from pathlib import Path

import allauth
import pytest
from django.core import mail

from games.models import Share, User
from tests.games.test_routes import world  # noqa: F401
from tests.visitor import PASSWORD, Visitor, link_in


def allauths_sentences():
    """Every phrase of three words or more that allauth offers to its translators."""
    catalogue = Path(allauth.__file__).parent / "locale/de/LC_MESSAGES/django.po"
    entries = re.findall(r'^msgid ((?:".*"\n)+)', catalogue.read_text(), re.MULTILINE)
    texts = ["".join(re.findall(r'"(.*)"', entry)) for entry in entries]
    phrases = [part for text in texts for part in re.split(r"%\(\w+\)s|\\n|<[^>]*>", text)]
    return {phrase.strip() for phrase in phrases if len(phrase.split()) >= 3}


def test_every_account_page_and_mail_is_in_our_words(world, you):  # noqa: F811
    you.sign_in("Ann")
    wrong = {"password1": "one long phrase", "password2": "other", "email": "x", "login": "x"}
    wrong |= {"oldpassword": "x", "password": "x"}
    you.post("/accounts/email/", email="ann@example.com", action_add="", password=PASSWORD)
    pages = [you.get(link_in(mail.outbox[0])), you.confirm(mail.outbox[0])]
    for address in ("bo@example.com", "ann@example.com"):
        pages.append(you.post("/accounts/password/reset/", email=address))
    pages.append(you.get(link_in(mail.outbox[-1])))
    urls = [url for name, url in world[1] if name.startswith("account")]
    for visitor in (Visitor(), you):
        pages += [visitor.get(url) for url in urls]
        pages += [visitor.post(url, **wrong) for url in urls if "logout" not in url]
    pages += [you.post("/accounts/logout/"), you.sign_in("Ann")]
    User.objects.filter(username="Ann").update(password="!")
    you.client.force_login(User.objects.get(username="Ann"))
    pages.append(you.get("/accounts/password/set/"))

    texts = [page.words("title, main") for page in pages]
    text = unescape(" ".join(texts + [f"{each.subject} {each.body}" for each in mail.outbox]))
    stock = allauths_sentences()
    assert len(stock) > 100
    assert [phrase for phrase in stock if phrase in text] == []
    assert not re.findall(r" [Ee]mail|Username|Sign (?:In|Up|Out)|(?:New|Current) Password", text)


@pytest.mark.parametrize("makes_an_account", [False, True])
def test_signing_in_or_up_returns_to_where_you_were(you, makes_an_account):
    you.sign_up("Ann")
    shared = Share.objects.create(seat=0, hand=you.finish_worked_hand()).get_absolute_url()
    for number, url in enumerate([shared, "/rules/", "/stats/?level=easy&period=week"]):
        guest = Visitor()
        page = guest.get(url)
        # Pressing Sign in again, on the page itself, must not lose the way.
        for _ in range(2):
            page = guest.get(page.select_one("#menu").find("a", string="Sign in")["href"])
        fields = {"login": "Ann", "password": PASSWORD}
        if makes_an_account:
            page = guest.get(page.find("a", string="Make an account")["href"])
            fields = {"username": f"Bo{number}", "password1": PASSWORD, "password2": PASSWORD}
        form = page.select_one(".paper form")
        page = guest.post(form["action"], next=form.select_one("[name=next]")["value"], **fields)
        assert (page.response.redirect_chain, guest.is_signed_in) == ([(url, 302)], True)


def test_an_endless_name_is_refused_at_sign_in(you):
    assert "at most 254" in you.sign_in("a" * 50_001).words(".notice")

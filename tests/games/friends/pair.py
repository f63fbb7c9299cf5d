"""Two people who meet through the site's own pages."""

from contextlib import nullcontext
from unittest.mock import patch

from engine.loretta import Level, choose
from games.table.pov import pov_at
from tests.engine.positions import WORKED
from tests.visitor import Page, Visitor

HTMX = {"HX-Request": "true"}


def dealt(deal):
    """Within it, a new game starts with this deal, as its first seat sees it."""
    return patch("games.table.dealing.first_deal", lambda: deal) if deal else nullcontext()


class Friend(Visitor):
    seat = 0

    def invite(self, **fields):
        return self.post("/friends/", **fields).select_one("[data-invite]")["data-invite"]

    def join(self, link, **fields):
        self.seat = 1
        return self.sit(self.post(link, **fields))

    def pov(self):
        chair = self.game.seats[self.seat]
        return pov_at(self.game.hands.get(number=chair.hand_shown), chair.side)

    def move(self):
        self.reload()
        return self.play(str(choose(Level.STANDARD, self.pov().view())))

    def across(self, **data):
        url = f"{self.game.get_absolute_url()}across/"
        return Page(self.client.post(url, data, headers=HTMX))

    def catch_up(self, **query):
        """Asks for news as the page does, and follows if it is a new table."""
        query["revision"] = self.page.select_one("[name=revision]")["value"]
        url = f"{self.game.get_absolute_url()}across/"
        page = Page(self.client.get(url, query, headers=HTMX))
        return self.sit(page) if page.select("#table") else page

    def rematch(self):
        return self.post(f"{self.game.get_absolute_url()}rematch/")


def meet(ann=None, bob=None, deal=WORKED, **options):
    """With the worked deal it is Ann's turn, and she can take the upcard and knock."""
    ann, bob = ann or Friend(), bob or Friend()
    link = ann.invite(name="Ann", **options)
    with dealt(deal):
        bob.join(link, name="Bob")
    ann.seat = 0
    ann.sit(ann.get(link))
    return ann, bob


def under_way(*people, **options):
    """Both have moved, and it is Ann's turn to draw."""
    ann, bob = meet(*people, **options)
    ann.play("pass")
    bob.reload()
    bob.play("pass")
    ann.reload()
    return ann, bob


def member(name):
    person = Friend()
    person.sign_up(name)
    assert person.is_signed_in
    return person

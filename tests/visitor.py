"""A visitor who uses the site through its pages and forms, as a browser would."""

import re
from functools import partial

from django.conf import settings
from django.db import connection
from django.http import QueryDict
from django.test import Client
from django.test.utils import CaptureQueriesContext

from engine.cards import PACK, Cards, format_cards
from engine.loretta import Level, choose
from engine.seats import Seat
from games.models import Game
from games.table.actions import act
from games.table.game_kind import kind_of
from games.table.pov import pov_at
from tests.engine.positions import WORKED
from tests.page import Page

PASSWORD = "a long enough phrase"
SESSION_COOKIE = settings.SESSION_COOKIE_NAME


def cards_named(text):
    """Every card that the text mentions, by code, label or name. A player's face is no card."""
    words = set(re.findall(r"\w+[♣♦♥♠]?", re.sub(r"#half-\w+", "", text)))
    return Cards.of(card for card in PACK if words & {str(card), card.label} or card.name in text)


def link_in(mail):
    return re.search(r"https?://\S+", mail.body)[0]


class Visitor:
    def __init__(self):
        self.client = Client()
        self.game = self.page = None

    @property
    def is_signed_in(self):
        return "_auth_user_id" in self.client.session

    def get(self, url, **query):
        return Page(self.client.get(url, query or None, follow=True))

    def post(self, url, **data):
        return Page(self.client.post(url, data, follow=True))

    def queries_for(self, url):
        """How many queries a page takes, once a first look has brought everything up to date."""
        self.client.get(url)
        with CaptureQueriesContext(connection) as queries:
            assert self.client.get(url).status_code == 200
        return len(queries)

    def sit(self, page):
        """Takes the seat at the table that `page` shows."""
        self.page = page
        self.game = Game.objects.get(pk=page.select_one("#play")["action"].split("/")[2])
        return page

    def start(self, deal=None, **options):
        """Starts a game. A `deal` given in place of the shuffle must have Loretta as dealer."""
        self.sit(self.post("/", **options))
        if deal:
            hand = self.game.hands.get()
            hand.moves.all().delete()
            hand.deck, hand.dealer = format_cards(deal.deck), deal.dealer
            hand.save()
        return self.reload()

    def reload(self):
        return self.sit(self.get(self.game.get_absolute_url()))

    def send(self, **data):
        """Posts the table's form the way htmx does."""
        data.setdefault("revision", self.page.select_one("[name=revision]")["value"])
        url = self.game.get_absolute_url()
        return self.sit(Page(self.client.post(url, data, headers={"HX-Request": "true"})))

    def form(self, **pressed):
        """All that a browser would send from the page in view, to be sent now or later."""
        fields = self.page.select("#play input:not([name=ask])")
        return {field["name"]: field["value"] for field in fields} | pressed

    def play(self, moves):
        for move in moves.split(", "):
            self.send(move=move)
            assert not self.page.select(".refusal"), self.page.words(".refusal")
        return self.page

    def carry_on(self):
        return self.send(do="continue")

    def pov(self):
        return pov_at(self.game.hands.get(number=self.game.hand_number), Seat.FIRST)

    def step(self, level=Level.STANDARD):
        if self.page.moves:
            return self.play(str(choose(level, self.pov().view())))
        return self.carry_on()

    def play_until(self, phase, level=Level.STANDARD):
        while self.page.phase != phase:
            if self.page.moves and phase in ("hand-over", "game-over"):
                self._play_out(level)
            else:
                self.step(level)
        return self.page

    def _play_out(self, level):
        """Makes the hand's other moves as the table's view would, but draws only the last page."""
        pov = self.pov()
        while pov.state.result is None and pov.state.table.turn is pov.seat:
            form = QueryDict(f"move={choose(level, pov.view())}&revision={pov.game.revision}")
            pov, _ = kind_of(pov.game).act(pov, form, partial(act, pov, form))
        self.reload()

    def finish_worked_hand(self):
        """Wins the worked hand by 23, and returns its row."""
        self.start(WORKED)
        self.play("take, knock QD")
        self.carry_on()
        return self.game.hands.get()

    def download(self, extension):
        response = self.client.get(f"/accounts/export.{extension}")
        return b"".join(response.streaming_content).decode()

    def sign_up(self, name, **fields):
        data = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
        return self.post("/accounts/signup/", **data)

    def confirm(self, mail):
        """Presses the button on the page that a confirmation mail links to."""
        return self.post(link_in(mail))

    def sign_in(self, name, password=PASSWORD):
        return self.post("/accounts/login/", login=name, password=password)

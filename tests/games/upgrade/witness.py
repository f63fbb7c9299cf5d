"""What a player can see of the site. It reads old releases and today's alike, by HTTP alone."""

import json
import re
from datetime import UTC, datetime, timedelta

from django.test import Client

from tests.page import Document, plain

SECRET_KEY = "a key for the upgrade tests alone, which guards nothing real"
PASSWORD = "a long enough phrase"
# A Tuesday, so that the two days before it fall in different weeks.
NOW = datetime(2026, 3, 10, 15, tzinfo=UTC)
NEXT_MORNING = NOW + timedelta(hours=18)

_ROWS = "table.figures:not(.dialog *) > :is(tbody, tfoot) > tr"
_ATTEMPTS = "table.figures:not(.standings) tr:has(> th.name)"
# The parts of each kind of page that hold its figures. Its sentences are free to change.
_PARTS = {
    r"/stats/": {
        "tiles": ".tiles :is(dt, b):not(#second-record *)",
        "notes": ".tiles dd:not(#daily *, #second-record *)",
        "rows": f"{_ROWS}:not(#second-record *)",
        "bold": "#fairness b, #progress p b",
    },
    r"/history/(\?.*)?$": {"games": ".list p > a", "results": ".list .result"},
    r"/history/.*/review/": {"accuracy": "#accuracy", "rows": f"{_ROWS}:not(.split *)"},
    r"/history/.*/\d+/$": {"comparison": _ATTEMPTS},
    r"/history/": {"rows": f"{_ROWS}:not(:has(> th.name))"},
    r"/games/": {
        "scores": ".scoreboard .seat > b",
        "count": ".count b, .count-lines tr",
        "comparison": _ATTEMPTS,
    },
    r"/clubs/": {"standings": ".standings tbody tr"},
    r"/daily/leaderboard/": {"standings": ".standings tbody tr"},
    r"/daily/calendar/": {"scores": ".calendar a:has(b)"},
    r"/daily/": {"tiles": ".tiles b", "rows": _ROWS, "seed": ".billing code"},
}


def words(element):
    return plain(element.get_text(" "))


def unsalted(record):
    return re.sub(r"(Fingerprint|Salt): .*\n", "", record)


class Witness:
    def __init__(self, session=None):
        self.client = Client()
        if session:
            self.client.cookies["sessionid"] = session

    def get(self, address):
        return self._show(self.client.get(address, follow=True))

    def post(self, address, **fields):
        return self._show(self.client.post(address, fields, follow=True))

    def _show(self, response):
        self.status, self.address = response.status_code, response.request["PATH_INFO"]
        self.page = Document(response.content.decode())
        return self.page

    @property
    def phase(self):
        return self.page.select_one("#table")["data-phase"]

    @property
    def revision(self):
        return self.page.select_one("#play [name=revision]")["value"]

    @property
    def moves(self):
        return [button["value"] for button in self.page.select("[name=move]:not([disabled])")]

    def press(self, button, revision=None):
        """Sends the table's form with a move, or with one of its other buttons."""
        name = "do" if button in ("continue", "hint", "undo", "resign") else "move"
        form = {name: button, "revision": revision or self.revision}
        self._show(self.client.post(self.address, form, headers={"HX-Request": "true"}))
        assert self.status == 200
        assert not self.page.select(".refusal"), words(self.page.select_one(".refusal"))

    def download(self, extension):
        response = self.client.get(f"/accounts/export.{extension}")
        return b"".join(response.streaming_content).decode()

    def exported(self, game):
        games = json.loads(self.download("json"))["games"]
        return next(each for each in games if each["id"] == game)

    def figures(self, address):
        self.get(address)
        parts = next(parts for kind, parts in _PARTS.items() if re.match(kind, address))
        found = {name: list(map(words, self.page.select(part))) for name, part in parts.items()}
        if self.page.select("#table"):
            found |= {"phase": self.phase, "moves": ", ".join(self.moves)}
        return {"status": self.status, **found}

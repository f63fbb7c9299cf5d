"""A player over real HTTP, who knows only what the table shows."""

import re

import requests

PASSWORD = "a long enough phrase"
HTMX = {"HX-Request": "true"}


def find(pattern: str, html: str) -> str:
    match = re.search(pattern, html)
    if match is None:
        raise ValueError(f"No {pattern} in: {html[:300]}")
    return match[1]


def phase_of(table: str) -> str:
    return find(r'id="table"[^>]* data-phase="([\w-]+)"', table)


def address_of(table: str) -> str:
    return find(r'id="play"[^>]* action="([^"]+)"', table)


def revision_of(table: str) -> str:
    return find(r'name="revision" value="(\d+)"', table)


def stream_of(page: str) -> str:
    return find(r'data-stream="([^"]+)"', page)


def next_form(table: str) -> dict[str, str]:
    """A beginner's choice: draw blind, throw the highest loose card, knock when allowed."""
    moves = re.findall(r'name="move" value="([^"]+)"', table)
    form = {
        "revision": revision_of(table),
        "csrfmiddlewaretoken": find(r'name="csrfmiddlewaretoken" value="(\w+)"', table),
    }
    if not moves:
        return {**form, "do": "continue"}
    if 'value="knock"' in table:
        return {**form, "do": "knock"}
    return {**form, "move": "stock" if "stock" in moves else moves[-1]}


class HttpPlayer:
    def __init__(self, url: str) -> None:
        self.url, self.session, self.table = url, requests.Session(), ""

    @property
    def phase(self) -> str:
        return phase_of(self.table)

    def get(self, path: str) -> requests.Response:
        return self.session.get(self.url + path, timeout=30)

    def submit(self, path: str, **fields: str) -> requests.Response:
        if "gin_csrf" not in self.session.cookies:
            self.get(path).raise_for_status()
        data = {"csrfmiddlewaretoken": self.session.cookies["gin_csrf"], **fields}
        return self.session.post(self.url + path, data, timeout=30)

    def sign_up(self, name: str, **more: str) -> str:
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more}
        response = self.submit("/accounts/signup/", **fields)
        response.raise_for_status()
        return response.text

    def start(self, path: str = "/", **options: str) -> None:
        response = self.submit(path, **options)
        response.raise_for_status()
        self.table = response.text

    def invite(self, **options: str) -> str:
        """Sets a table for two, and gives the path of its link."""
        response = self.submit("/friends/", **options)
        response.raise_for_status()
        return find(r'data-invite="https?://[^/]+([^"]+)"', response.text)

    def catch_up(self) -> None:
        url = f"{self.url}{address_of(self.table)}across/?revision={revision_of(self.table)}"
        response = self.session.get(url, headers=HTMX, timeout=30)
        response.raise_for_status()
        if 'id="table"' in response.text:
            self.table = response.text

    def send(self, form: dict[str, str]) -> None:
        url = self.url + address_of(self.table)
        response = self.session.post(url, form, headers=HTMX, timeout=30)
        response.raise_for_status()
        self.table = response.text

    def step(self) -> None:
        self.send(next_form(self.table))

    def play_to_the_end(self) -> None:
        while self.phase != "game-over":
            self.step()


def seat_together(host: HttpPlayer, other: HttpPlayer, **options: str) -> None:
    link = host.invite(**options)
    other.start(link)
    page = host.get(link)
    page.raise_for_status()
    host.table = page.text


def next_to_move(*people: HttpPlayer) -> HttpPlayer | None:
    """None once both have seen the game's end."""
    for person in people:
        person.catch_up()
        if person.phase not in ("waiting", "game-over"):
            return person
    return None

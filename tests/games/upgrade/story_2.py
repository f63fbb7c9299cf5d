"""Two days of use, all through the site's forms. It runs only on release 2: see make.py."""

import re
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import time_machine
from django.core import mail
from django.utils import timezone
from games.clubs import upkeep as clubs
from games.play import dealing
from games.play.queries import sitting_at

from engine.loretta import Level, choose
from games.contests import services as contests
from games.friends import upkeep as friends
from tests.games.upgrade.story import Regular
from tests.games.upgrade.witness import NOW


class Member(Regular):
    """Plays from either seat. `pages` are those whose figures are written down."""

    def __init__(self, skill, clock):
        super().__init__(skill, clock)
        self.pages, self.seat = [], 0

    def start(self, name, address="/", **fields):
        self.seat = 0
        return super().start(name, address, **fields)

    def step(self, times=1):
        for _ in range(times):
            game, button = self.game, "continue"
            if self.moves:
                chair = game.seats[self.seat]
                view = sitting_at(game.hands.get(number=chair.hand_shown), chair.side).view()
                button = str(choose(self.skill, view))
            self.press(button)
        return self

    def invite(self, **fields):
        return _path_in(self.post("/friends/", **fields).select_one("[data-invite]")["data-invite"])

    def host(self, name, other, **fields):
        """Both come to a new table."""
        link = self.invite(**fields)
        other.start(name, link).seat = 1
        self.start(name, link)
        return self, other


def tell():
    dealing._random, seeds = Random(2), Random(2)
    contests.secrets = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
    with time_machine.travel(NOW - timedelta(days=1), tick=False) as clock:
        skills = {"ann": Level.MASTER, "ben": Level.EASY, "guest": Level.STANDARD}
        players = {name: Member(skill, clock) for name, skill in skills.items()}
        links = _join(**players)
        _ratings(**players)
        links |= _club(clock, **players)
        _against_loretta(**players)
        _learning(**players)
        links |= _relaxed(clock, **players)
        _live(clock, **players)
    players["ann"].pages += ["/stats/", "/history/"]
    return SimpleNamespace(players=players, links=links)


def _path_in(text, start="/"):
    return re.search(rf"http://testserver({start}\S+)", text)[1]


def _join(ann, ben, guest):
    ann.sign_up("Ann", "ann@example.com")
    ann.post(_path_in(mail.outbox[-1].body))
    ben.sign_up("Ben", "ben@example.com")
    return {"confirm": _path_in(mail.outbox[-1].body)}


def _next_to_move(pair):
    for player in pair:
        player.get(player.address)
        if player.phase != "waiting":
            return player
    raise AssertionError("Both are waiting")


def _play(pair, moves):
    for _ in range(moves):
        _next_to_move(pair).step()


def _ratings(ann, ben, guest):
    """Ann has ten rated games when Ben, who has none, beats her. Then she beats him."""
    for _ in range(10):
        ann.post("/", level="master", rated="on")
        ann.press("resign")
    for name, loser in {"upset": ann, "revenge": ben}.items():
        _play(ann.host(name, ben, rated="on"), 4)
        loser.get(loser.address)
        loser.press("resign")


def _club(clock, ann, ben, guest):
    """Both played the event that has closed. Ann is part way through the open one."""
    invitation = ann.post("/clubs/", name="Thursday Knockers")
    club = re.match(r"/clubs/[\w-]+/", ann.address)[0]
    link = _path_in(str(invitation).replace('"', " "), "/clubs/join/")
    ben.post(link)

    def announce(name, lasts):
        closes = f"{timezone.now() + lasts:%Y-%m-%dT%H:%M}"
        ann.post(
            f"{club}events/new/", name=name, hands=3, level="expert", closes=closes, zone="UTC"
        )
        ann.pages.append(ann.address)
        return ann.address

    closed = announce("The Cup", timedelta(hours=1))
    ann.start("ann-cup", closed).finish()
    ben.start("ben-cup", closed).finish()
    clock.shift(timedelta(hours=2))
    still_open = announce("The Plate", timedelta(days=7))
    ann.start("ann-plate", still_open).hands(2).step(2)
    clubs.sweep()
    return {"club": link, "open-event": still_open}


def _against_loretta(ann, ben, guest):
    ann.start("master", level="master", rated="on").step(4)
    ben.start("expert", level="expert").step(4)
    ben.start("standard", level="standard", oklahoma="on").step(4)
    guest.start("easy", level="easy").step(4)


def _learning(ann, ben, guest):
    ben.review("ben-cup")
    guest.start("lesson-passed", "/learn/watch-her/").press("discard 6H")
    guest.start("lesson-begun", "/learn/draw-blind/").press("stock")
    ben.start("first-lesson", "/learn/first/").press("continue")
    for number in (1, 2, 3):
        guest.get(f"/puzzles/{number}/")
        guest.post(guest.address, move=guest.moves[0])
    ben.get("/puzzles/mistakes/")
    ben.post(ben.page.select_one("#play")["action"], move=ben.moves[0])


def _relaxed(clock, ann, ben, guest):
    """A rated game near its end, in which Ann has been mailed about her turn."""
    pair = ann.host("relaxed", ben, rated="on")
    while max(ann.game.your_points, ann.game.her_points) < 70:
        _play(pair, 1)
    while _next_to_move(pair) is not ann or not ann.moves:
        _play(pair, 1)
    ann.post("/friends/mails/", mails="on")
    clock.move_to(NOW - timedelta(hours=1))
    friends.sweep()
    stop = _path_in(mail.outbox[-1].body, "/friends/mails/")
    Member(Level.EASY, clock).post("/accounts/password/reset/", email="ann@example.com")
    reset = _path_in(mail.outbox[-1].body, "/accounts/password/reset/")
    return {"stop-mails": stop, "reset": reset, "invitation": guest.invite(name="Gus", target=150)}


def _live(clock, ann, ben, guest):
    """Two games at Live pace. In the second, time was called just before the site stopped."""
    clock.move_to(NOW - timedelta(minutes=4))
    _play(guest.host("live", ann, pace="live"), 4)
    _play(pair := ben.host("time-called", guest, pace="live"), 4)
    caller = ben if _next_to_move(pair) is guest else guest
    clock.move_to(NOW - timedelta(seconds=75))
    caller.post(f"{caller.address}across/", do="call-time")
    assert caller.game.time_called_at

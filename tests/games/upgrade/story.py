"""Three days of use, all through the site's forms. `tell` runs only on release 1: see make.py."""

import re
from datetime import timedelta
from random import Random
from types import SimpleNamespace

import time_machine
from django.core import mail
from django.core.management import call_command
from games.daily import days
from games.play import dealing
from games.play.queries import sitting_at

from engine.loretta import Level, choose
from games.models import Attempt, Game, User
from tests.games.upgrade.witness import NOW, PASSWORD, Witness

BETWEEN_FORMS = timedelta(seconds=2, microseconds=1234)


class Regular(Witness):
    """Plays as one of Loretta's levels would, and remembers games by name."""

    def __init__(self, skill, clock=None, session=None):
        super().__init__(session)
        self.skill, self.clock, self.games, self.pressed = skill, clock, {}, []

    def post(self, address, **fields):
        self._wait()
        page = super().post(address, **fields)
        assert self.status == 200, address
        return page

    def press(self, button):
        self._wait()
        super().press(button)
        self.pressed.append(button)

    def _wait(self):
        if self.clock:
            self.clock.shift(BETWEEN_FORMS)

    def sign_up(self, name, email=""):
        fields = {"username": name, "email": email, "password1": PASSWORD, "password2": PASSWORD}
        self.post("/accounts/signup/", **fields)

    def start(self, name, address="/", **fields):
        self.post(address.format_map(self.games), **fields)
        self.games[name] = self.game_id
        return self

    @property
    def game_id(self):
        return self.address.split("/")[2]

    @property
    def game(self):
        return Game.objects.get(pk=self.game_id)

    def step(self, times=1):
        for _ in range(times):
            game, button = self.game, "continue"
            if self.moves:
                view = sitting_at(game.hands.get(number=game.hand_number)).view()
                button = str(choose(self.skill, view))
            self.press(button)
        return self

    def until(self, *phases):
        while self.phase not in phases:
            self.step()
        return self

    def hands(self, count):
        """Plays so many hands, and calls for the next."""
        for _ in range(count):
            self.until("hand-over").step()
        return self

    def finish(self):
        return self.until("game-over")

    def share(self, name):
        return self.post(f"/history/{self.games[name]}/1/share/").select_one("#link")["value"]

    def review(self, name, number=1):
        self.get(f"/history/{self.games[name]}/{number}/review/")
        assert self.status == 200


def tell():
    dealing._random, seeds = Random(1), Random(1)
    days.secrets = SimpleNamespace(token_hex=lambda size: seeds.randbytes(size).hex())
    with time_machine.travel(NOW - timedelta(days=2, hours=5), tick=False) as clock:
        players = {
            "ann": Regular(Level.MASTER, clock),
            "ben": Regular(Level.STANDARD, clock),
            "zoe": Regular(Level.EASY, clock),
            "guest": Regular(Level.EXPERT, clock),
        }
        ben_link = _join(**players)
        _sunday(clock, **players)
        clock.move_to(NOW - timedelta(days=1, hours=5))
        _monday(clock, **players)
        _games(**players)
        _practice(**players)
        clock.move_to(NOW - timedelta(hours=5))
        _tuesday(clock, **players)
        link = _shares(**players)
    return SimpleNamespace(players=players, links={"confirm": ben_link, "share": link})


def _join(ann, ben, zoe, guest):
    ann.sign_up("Ann", "ann@example.com")
    ann.post(_mailed_link())
    ann.post("/settings/", **{"speed": "fast", "four-color": "on", "cover": "report"})
    guest.post("/settings/", **{"card-size": "large", "loose-order": "suit"})
    zoe.sign_up("Zoë")
    zoe.post("/accounts/")  # With the box unticked, she leaves the public tables.
    ben.sign_up("Ben", "ben@example.com")
    return _mailed_link()


def _mailed_link():
    return re.search(r"/accounts/confirm-email/\S+", mail.outbox[-1].body)[0]


def _sunday(clock, ann, ben, zoe, guest):
    """A field of four. One of them deletes the account after the close, which leaves a gap."""
    leaver = Regular(Level.EXPERT, clock)
    leaver.sign_up("Leaver")
    for name, player in {"ann": ann, "ben": ben, "zoe": zoe, "leaver": leaver}.items():
        player.start(f"{name}-sunday", "/daily/").finish()
    guest.start("late-attempt", "/daily/").hands(4).step(2)
    clock.shift(timedelta(hours=16))
    leaver.get("/daily/leaderboard/")
    leaver.post("/accounts/delete/", password=PASSWORD)


def _monday(clock, ann, ben, zoe, guest):
    """A field of three, whose percentiles are thirds, once staff have hidden a fourth."""
    staff = Regular(Level.STANDARD, clock)
    call_command("createsuperuser", username="Staff", email="", interactive=False, verbosity=0)
    staff.client.force_login(User.objects.get(username="Staff"))
    for name, player in {"ann": ann, "ben": ben, "zoe": zoe, "staff": staff}.items():
        player.start(f"{name}-monday", "/daily/").finish()
    attempt = Attempt.objects.get(game=staff.game_id)
    staff.post("/admin/games/attempt/", action="hide", _selected_action=attempt.pk)
    ben.start("past-day", "/daily/2026-03-08/").finish()


def _games(ann, ben, zoe, guest):
    ann.start("won", level="easy").finish()
    ann.start("resigned", level="expert", target=150).hands(1).step(3).press("resign")
    ann.start("live-master", level="master", oklahoma="on", big_gin="on").hands(2).step(4)
    ann.review("won")
    ann.review("live-master", 2)

    ben.start("assisted", level="expert", big_gin="on", target=250).step(2).press("undo")
    ben.hands(1).step(2).press("hint")
    ben.start("between-hands", level="standard", oklahoma="on").until("hand-over")
    zoe.start("lost", level="master").finish()
    zoe.start("just-dealt", level="easy")
    zoe.review("lost")

    guest.start("score-unseen", level="standard")
    while not guest.until("hand-over").game.finished_at:
        guest.step()
    guest.start("lay-off", level="expert").until("layoff", "game-over")
    assert guest.phase == "layoff"
    guest.review("score-unseen")


def _practice(ann, ben, zoe, guest):
    ann.start("replay", "/history/{won}/1/replay/", level="expert").step(2).press("hint")
    ann.finish()
    ann.start("her-seat", "/history/{won}/1/replay/", seat="hers").finish()
    ann.start("replay-of-replay", "/games/{replay}/replay/", level="standard").finish()
    ann.start("live-replay", "/history/{live-master}/2/replay/", seat="hers").step(2)
    ann.review("won")
    again = ann.page.select("#decisions a")[0]["href"]
    step = re.search(r"step=(\d+)", again)[1]
    ann.start("second-try", f"/history/{{won}}/1/review/{step}/", choice="take").finish()
    guest.start("teaching", "/deals/teaching/worked-hand/").finish()
    guest.start("live-teaching", "/deals/teaching/oklahoma-spade/", level="master")


def _tuesday(clock, ann, ben, zoe, guest):
    """Ben has finished, Ann and the guest are half way, and Zoë has yet to begin."""
    ben.start("ben-tuesday", "/daily/").finish()
    ann.start("ann-tuesday", "/daily/").hands(2).step(3)
    guest.start("guest-tuesday", "/daily/").hands(3).until("hand-over")
    phone = Regular(Level.EASY, clock)
    phone.start("set-aside", "/daily/").hands(3).step(2)
    phone.post("/accounts/login/", login="Ann", password=PASSWORD)
    ann.games |= phone.games
    ben.get("/daily/leaderboard/")


def _shares(ann, ben, zoe, guest):
    link = ann.share("won").removeprefix("http://testserver")
    ben.start("friend", link).finish()
    guest.start("live-friend", link).step(2)
    zoe.start("revoked", ben.share("assisted")).finish()
    ben.post(f"/history/{ben.games['assisted']}/1/share/", revoke="")
    return link

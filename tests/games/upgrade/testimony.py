"""Writes down what a release stored, showed and went on to play. See make.py."""

import io
import json
import re
from contextlib import contextmanager

import time_machine
from django.core.cache import caches
from django.core.management import call_command
from django.db import transaction

from engine.loretta import Level
from games.models import Game, Hand, Review
from tests.games.upgrade import dump
from tests.games.upgrade.story import Regular
from tests.games.upgrade.witness import NEXT_MORNING, NOW, unsalted

STATISTICS = ["", "?level=master", "?rules=oklahoma", "?unassisted=on"]
HISTORY = ["", "?kind=practice", "?kind=daily", "?result=won", "?result=lost"]
HISTORY += ["?result=unfinished", "?level=expert", "?unassisted=on"]
DAYS = ["/daily/2026-03-08/", "/daily/2026-03-09/", "/daily/2026-03-10/", "/daily/calendar/"]
BOARDS = ["?day=2026-03-08", "?day=2026-03-09", "?day=2026-03-10", "?board=all"]
BOARDS += ["?board=week&day=2026-03-08", "?board=week"]


def write(story):
    release, players = dump.RELEASE_1, story.players
    with time_machine.travel(NOW, tick=False):
        _write_stored(release, story)
        _save(release, "figures", _of_each(players, _pages))
        _save(release, "reviews", _of_each(players, _reviews))
        _save(release, "live-games", dict(_live_games(players)))
        with _undone():
            _save(release, "open-day", _open_day(players))


def write_2(story):
    release, players = dump.RELEASE_2, story.players
    with time_machine.travel(NOW, tick=False):
        _write_stored(release, story)
        with _undone():
            _save(release, "figures", _of_each(players, lambda player: player.pages))
        _save(release, "reviews", _of_each(players, _reviews))
        _save(release, "live-games", dict(_live_games(players)))


def _write_stored(release, story):
    dump.write(release)
    players = story.players
    call_command("audit", stdout=(audit := io.StringIO()))
    facts = {
        "audit": audit.getvalue(),
        "links": story.links,
        "sessions": {name: _session(player) for name, player in players.items()},
        "games": {name: id_ for each in players.values() for name, id_ in each.games.items()},
    }
    _save(release, "facts", facts)
    for name, player in players.items():
        for extension in ("json", "csv"):
            with _undone():
                text = player.download(extension)
            (release / f"export-{name}.{extension}").write_bytes(text.encode())


def _of_each(players, pages_of):
    return {name: _figures(player, pages_of(player)) for name, player in players.items()}


@contextmanager
def _undone():
    """Each test starts from the dump, and so must each thing that it is compared with."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    caches["standings"].clear()


def _save(release, name, content):
    text = json.dumps(content, indent=1, ensure_ascii=False)
    # A list of plain values keeps to one line.
    text = re.sub(r'\[\n\s*((?:".*",?\n\s*)+)\]', _on_one_line, text)
    (release / f"{name}.json").write_text(text + "\n", encoding="utf-8")


def _on_one_line(match):
    return f"[{' '.join(line.strip() for line in match[1].strip().splitlines())}]"


def _session(player):
    return player.client.cookies["sessionid"].value


def _figures(player, pages):
    return {page: player.figures(page.format_map(player.games)) for page in pages}


def _pages(player):
    yield from (f"/stats/{query}" for query in STATISTICS)
    yield from (f"/history/{query}" for query in HISTORY)
    yield from (f"/daily/leaderboard/{query}" for query in BOARDS)
    yield from DAYS
    for name, game in player.games.items():
        yield from (f"/games/{{{name}}}/", f"/history/{{{name}}}/")
        first = Hand.objects.get(game=game, number=1)
        if first.replays.exists() or name in ("assisted", "friend", "revoked"):
            yield f"/history/{{{name}}}/1/"


def _reviews(player):
    for name, game in player.games.items():
        for review in Review.objects.filter(hand__game=game):
            yield f"/history/{{{name}}}/{review.hand.number}/review/"


def _live_games(players):
    """Those in which Loretta plays freely."""
    for owner, player in players.items():
        for name, id_ in player.games.items():
            game = Game.objects.get(pk=id_)
            if game.kind in ("friend", "tutorial", "lesson"):
                continue
            # Between hands of a game to the target, the next deck is not yet shuffled.
            awaits_a_deck = (
                game.solo.stage == "hand-over" and not game.length and not game.finished_at
            )
            if not (game.solo.stage == "game-over" or game.is_secret or awaits_a_deck):
                with _undone():
                    yield name, _play_on(owner, player, name)


def _play_on(owner, player, name=None):
    """To the end of the game where its cards are all dealt, and otherwise of the hand."""
    seat = Regular(Level.STANDARD, session=_session(player))
    if name:
        seat.get(f"/games/{player.games[name]}/")
    else:
        seat.post("/daily/")
    revision, first = seat.revision, seat.game.hand_number
    seat.until("hand-over")
    if seat.game.length or seat.game.finished_at:
        seat.finish()
    after = seat.exported(seat.game_id)
    after["hands"] = after["hands"][first - 1 :]
    if not name:
        # A new game has a new id, and its hands new salts.
        del after["id"]
        for hand in after["hands"]:
            hand["record"] = unsalted(hand["record"])
    sequel = {"player": owner, "game": name, "revision": revision, "hand": first}
    return {**sequel, "buttons": seat.pressed, "phase": seat.phase, "export": after}


def _open_day(players):
    begun = {"ann": "ann-tuesday", "guest": "guest-tuesday", "zoe": None}
    attempts = [_play_on(owner, players[owner], name) for owner, name in begun.items()]
    pages = [DAYS[2], *(f"/daily/leaderboard/{query}" for query in BOARDS)]
    pages += ["/games/{set-aside}/", "/history/{set-aside}/"]
    finished = _figures(players["ann"], pages)
    with time_machine.travel(NEXT_MORNING, tick=False):
        closed = _figures(players["ann"], pages)
    return {"attempts": attempts, "finished": finished, "closed": closed}

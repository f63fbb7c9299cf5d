import json
import subprocess
import sys
from copy import deepcopy
from functools import partial
from random import Random

import pytest

from engine.cards import PACK
from engine.errors import GinError
from engine.lab.protocol import answer, request_for, view_of
from engine.loretta import Level, choose
from engine.seats import Seat
from tests.engine.positions import random_positions

REQUEST = {
    "rules": {"oklahoma": False, "big_gin": False, "target": 100},
    "scores": {"me": 0, "opponent": 31},
    "dealer": "opponent",
    "upcard": "6H",
    "hand": ["AC", "2C", "3C", "4C", "8D", "8H", "8S", "JS", "QS", "KS", "QD"],
    "history": [
        ["me", "pass"],
        ["opponent", "take 6H"],
        ["opponent", "discard KD"],
        ["me", "stock 4C"],
    ],
    "legal": ["discard AC", "discard QD", "knock QD"],
}
JUNK = (None, True, -1, 10**30, 1.5, "", "me", "opponent", "pass", "stock", "take", [], [[]], {})
standard = partial(choose, Level.STANDARD)


def views(seeds):
    hands = (hand for seed in seeds for hand in random_positions(seed) if hand.result is None)
    return [hand.view(hand.table.turn, (12, 34)) for hand in hands]


def spoilt(request, random):
    """The request with one value somewhere removed, repeated, or replaced."""
    request = holder = deepcopy(request)
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and random.random() < 0.85):
            break
        holder = holder[key]
    card = random.choice(PACK)
    plausible = [f"{word}{card}" for word in ("", "take ", "stock ", "discard ", "knock ")]
    if (roll := random.random()) < 0.15:
        del holder[key]
    elif roll < 0.3 and isinstance(holder, list):
        holder.insert(key, holder[key])
    else:
        holder[key] = random.choice(JUNK if roll < 0.5 else plausible)
    return request


def test_a_request_is_answered():
    assert answer(REQUEST, standard) == {"move": "knock QD"}


def test_a_single_legal_move_is_played():
    assert answer({**REQUEST, "legal": ["discard AC"]}, standard) == {"move": "discard AC"}


def test_a_request_holds_all_of_a_view():
    for view in views(range(8)):
        request = json.loads(json.dumps(request_for(view)))
        assert request_for(view_of(request)) == request
        assert view.seat is Seat.FIRST or view_of(request) == view


def test_a_request_names_no_hidden_card():
    for view in views(range(8)):
        text = json.dumps(request_for(view))
        assert not [card for card in view.unseen if f'{card}"' in text]


def history(*moves):
    return {"history": [*REQUEST["history"][: 4 - len(moves)], *map(list, moves)]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rules": {**REQUEST["rules"], "target": 99}}, "target must be"),
        ({"scores": {"me": True, "opponent": 0}}, "whole number"),
        ({"scores": {"me": 100, "opponent": 0}}, "from 0 to 99"),
        ({"dealer": "me"}, "Move 1 of the history: It is the other player's turn"),
        ({"upcard": "7H"}, "Move 2 of the history: 6H is somewhere else"),
        ({"upcard": "AC"}, "both the upcard and dealt"),
        ({"hand": REQUEST["hand"][1:]}, "a deal of 9 cards"),
        ({"hand": [*REQUEST["hand"], "AC"]}, "AC is there twice"),
        (history(("me", "stock 9C")), "disagree about 9C"),
        (history(("me", "stock")), "cannot be in the history"),
        (history(("opponent", "discard AC"), ("me", "stock 4C")), "AC is somewhere else"),
        (history(("opponent", "discard 6H"), ("me", "stock 4C")), "cannot go straight back"),
        ({"hand": REQUEST["hand"][:10], "history": [["me", "pass"]]}, "not the turn"),
        ({"legal": []}, "one or more"),
        ({"legal": ["big-gin"]}, "does not allow"),
        ({"legal": ["discard AC", "discard QD"]}, "leaves out knock QD"),
    ],
)
def test_an_impossible_request_is_refused_with_its_fault(changes, message):
    with pytest.raises(GinError, match=message):
        answer({**REQUEST, **changes}, standard)


@pytest.mark.slow
def test_junk_gets_a_legal_move_or_a_one_line_refusal():
    random, refusals, answers = Random(1), [], 0
    for view in views(range(12)):
        for level in Level:
            request = spoilt(request_for(view), random)
            try:
                move = answer(request, partial(choose, level))["move"]
            except GinError as error:
                refusals.append(str(error))
            else:
                assert move in map(str, view_of(request).legal_moves())
                answers += 1
    assert len(refusals) > answers > 0
    assert all(refusal.isprintable() for refusal in refusals)


def test_the_bot_answers_each_line_at_once_and_stops_at_a_bad_one():
    command = [sys.executable, "-m", "engine", "bot", "easy"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as bot:
        print(json.dumps(REQUEST), file=bot.stdin, flush=True)
        assert bot.stdout.readline() == '{"move": "knock QD"}\n'
        assert bot.communicate("{}\n") == ("", 'Line 2: "rules" must be an object.\n')
        assert bot.returncode == 2

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from engine.hand import HandState
from engine.lab.protocol import request_for
from engine.loretta import Opponent
from tests.engine.loretta.played import decisions, played
from tests.engine.positions import reshuffled

every_opponent = pytest.mark.parametrize("opponent", Opponent.every(), ids=str)


@every_opponent
def test_reshuffling_the_unseen_cards_never_changes_her_move(opponent):
    random = Random(1)
    for seed in range(12):
        hands, scores = played(opponent, seed)
        for hand, move in zip(hands, hands[-1].moves, strict=False):
            seat = hand.table.turn
            other = reshuffled(hand, seat, random)
            assert other.deal.deck != hand.deal.deck
            assert opponent.choose(other.view(seat, scores)) == move


@every_opponent
def test_she_plays_the_same_in_either_seat(opponent):
    for seed in range(12):
        hands, scores = played(opponent, seed)
        hand = HandState.start(hands[0].deal.swapped(), hands[0].table.rules)
        for move in hands[-1].moves:
            assert opponent.choose(hand.view(hand.table.turn, scores[::-1])) == move
            hand = hand.play(move)


@pytest.mark.slow
@every_opponent
def test_the_same_view_gets_the_same_move_in_another_process(opponent):
    # Backwards, so that nothing remembered from one request could help with the next.
    views, moves = zip(*reversed(list(decisions(opponent, range(12)))), strict=True)
    answers = subprocess.check_output(
        [sys.executable, "-m", "engine", "bot", str(opponent)],
        input="".join(json.dumps(request_for(view)) + "\n" for view in views),
        env={**os.environ, "PYTHONHASHSEED": "77"},
        text=True,
    )
    assert [json.loads(line)["move"] for line in answers.splitlines()] == list(map(str, moves))


@every_opponent
def test_threads_do_not_disturb_each_other(opponent):
    views, moves = zip(*decisions(opponent, range(12)), strict=True)
    with ThreadPoolExecutor(8) as pool:
        assert tuple(pool.map(opponent.choose, views)) == moves

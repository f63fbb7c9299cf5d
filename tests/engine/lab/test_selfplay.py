"""Training has its own fast copy of the rules. These tests hold it equal to the real ones."""

import json
from pathlib import Path

import numpy as np
import pytest

from engine.cards import PACK, Card, Cards
from engine.deal import Deal
from engine.hand import HandState
from engine.lab.bouts import random_bouts
from engine.lab.kernels.notebook import NOTEBOOK
from engine.lab.kernels.selfplay import play
from engine.loretta import weights
from engine.loretta.evaluator import beliefs
from engine.loretta.kernels import position
from engine.loretta.kernels.belief import HELD, THROWS
from engine.loretta.kernels.compiler import blank
from engine.loretta.kernels.settling import knock_points
from engine.loretta.kernels.stakes import EVEN_RACE
from engine.loretta.kernels.turns import duel
from engine.loretta.kernels.values import survey
from engine.melds import deadwood
from engine.moves import BIG_GIN, PASS, STOCK, TAKE, discard, knock
from engine.rules import Rules
from engine.seats import Seat
from engine.showdown import Outcome

SHOWDOWNS = Path(__file__).parents[1] / "cases" / "showdowns.jsonl"
DRAWS = {position.PASS: PASS, position.TAKE: TAKE, position.STOCK: STOCK}
WEIGHTS = weights.load(weights.SHIPPED / "master-2.npz")


@pytest.fixture(scope="module")
def bouts():
    """Each bout, its points, and the same moves replayed under the real rules."""
    notebook, bouts = blank(NOTEBOOK), random_bouts(np.random.default_rng(1), 600)
    points = [play(WEIGHTS, bout, notebook, EVEN_RACE) for bout in bouts]
    return list(zip(bouts, points, map(replayed, bouts, points), strict=True))


def replayed(bout, points):
    deal = Deal(tuple(PACK[card] for card in bout["deck"]), Seat.SECOND)
    rules = Rules(bool(bout["limit"] != 10 or bout["multiplier"] == 2), bool(bout["big_gin"]))
    moves = [DRAWS.get(kind) or discard(PACK[card]) for kind, card in bout["move"][: bout["moves"]]]
    hand, last = HandState.replay(deal, rules, moves[:-1]), moves[-1]
    if points:
        big_gin = rules.big_gin and deadwood(hand.cards[hand.table.turn]) == 0
        last = BIG_GIN if big_gin else knock(last.card)
    return hand.play(last)


def test_its_hands_are_legal_and_score_as_the_rules_say(bouts):
    for bout, points, hand in bouts:
        assert hand.result.points_for(Seat.FIRST) == points * bout["multiplier"]
    assert {hand.result.outcome for *_, hand in bouts} == set(Outcome)


def test_its_players_believe_what_she_would_at_the_table(bouts):
    for bout, _, hand in bouts:
        if hand.result.outcome is Outcome.DEAD or hand.moves[-1] == BIG_GIN:
            continue
        # The bout's last move is kept as a discard, so it is one here too.
        hand = HandState.replay(
            hand.deal, hand.table.rules, [*hand.moves[:-1], discard(hand.moves[-1].card)]
        )
        mind, view = bout["leader"]["mind"], hand.view(Seat.FIRST)
        survey(WEIGHTS, mind)
        assert {card: mind["belief"]["chance"][card, HELD] for card in view.unseen} == beliefs(
            view, WEIGHTS
        )


def test_a_duel_gives_each_seat_its_own_weights():
    bouts, blind = random_bouts(np.random.default_rng(2), 40), blank(WEIGHTS.dtype)
    bouts["leader"]["evaluates"] = bouts["dealer"]["evaluates"] = True
    assert sum(duel(WEIGHTS, blind, bout, EVEN_RACE) for bout in bouts.copy()) > 400
    assert sum(duel(blind, WEIGHTS, bout, EVEN_RACE) for bout in bouts) < -400


def test_about_one_card_in_thirty_is_taught_as_the_opponents_next_discard():
    notebook = blank(NOTEBOOK)
    for bout in random_bouts(np.random.default_rng(3), 200):
        play(WEIGHTS, bout, notebook, EVEN_RACE)
    lessons = notebook["belief"]
    assert 1 / 45 < np.nanmean(lessons["targets"][: lessons["written"], THROWS]) < 1 / 25


def test_it_settles_the_awkward_showdowns():
    for line in SHOWDOWNS.read_text().splitlines():
        case = json.loads(line)
        knocker, defender = (
            Cards.of(map(Card.parse, case[side])) for side in ("knocker", "defender")
        )
        if len(knocker) == 10 and not case.get("oklahoma"):
            sign = -1 if case["expect"]["outcome"] == "undercut" else 1
            assert knock_points(knocker.mask, defender.mask) == sign * case["expect"]["points"]

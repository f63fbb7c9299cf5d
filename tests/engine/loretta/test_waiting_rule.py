from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from engine.cards import parse_cards
from engine.lab.arena import play_game
from engine.loretta import Level, choose
from engine.melds import deadwood
from engine.moves import BIG_GIN, Kind
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import live_gin_outs
from tests.engine.positions import holding

by_the_rule = pytest.mark.parametrize("level", [Level.STANDARD, Level.EXPERT])
FOUR_OUTS = "2C 3C 4C 8S 8D 8H JD QD KD 6S KH"


def checked(level, seen, view):
    """Her move, checked against the rule as printed."""
    move, legal = choose(level, view), view.legal_moves()
    counts = [deadwood(view.cards.minus(card)) for kind, card in legal if kind is Kind.KNOCK]
    if BIG_GIN in legal:
        assert move == BIG_GIN
    elif 0 in counts:
        assert move.kind is Kind.KNOCK
        assert deadwood(view.cards.minus(move.card)) == 0
        seen["gin"] += 1
    elif counts:
        enough_outs = len(live_gin_outs(view.cards.minus(move.card), view)) >= 3
        enough_stock = view.table.stock_size >= 12
        assert (move.kind is Kind.DISCARD) == (enough_outs and enough_stock)
        seen["few outs" if not enough_outs else "wait" if enough_stock else "thin stock"] += 1
    return move


@by_the_rule
def test_she_keeps_the_printed_rule_over_whole_games(level):
    seen = Counter()
    player = partial(checked, level, seen)
    for game in range(16):
        rules = Rules(oklahoma=game % 2 == 1, big_gin=game % 4 > 1)
        play_game((player, player), rules, f"waiting {game}", Seat.FIRST)
    assert set(seen) == {"gin", "few outs", "wait", "thin stock"}


@by_the_rule
def test_she_waits_in_the_printed_example(level):
    view = holding(FOUR_OUTS, upcard="9H").view(Seat.FIRST)
    assert choose(level, view).kind is Kind.DISCARD


@by_the_rule
@pytest.mark.parametrize(("stock_size", "kind"), [(12, Kind.DISCARD), (11, Kind.KNOCK)])
def test_twelve_cards_in_the_stock_are_enough_and_eleven_are_not(level, stock_size, kind):
    view = holding(FOUR_OUTS, upcard="9H").view(Seat.FIRST)
    assert (
        choose(level, replace(view, table=view.table._replace(stock_size=stock_size))).kind is kind
    )


@by_the_rule
@pytest.mark.parametrize(("gone", "kind"), [("AC", Kind.DISCARD), ("AC 5C", Kind.KNOCK)])
def test_outs_in_the_pile_are_not_live(level, gone, kind):
    view = holding(FOUR_OUTS, upcard="9H").view(Seat.FIRST)
    table = view.table._replace(pile=(*parse_cards(gone), *view.table.pile))
    assert choose(level, replace(view, table=table)).kind is kind

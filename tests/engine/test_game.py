import pytest

from engine.game import Score, next_dealer
from engine.record import parse_record
from engine.rules import TARGETS
from engine.seats import Seat
from tests.engine.positions import WORKED_HAND

YOU, LORETTA = Seat


def totals(score):
    return score.tally(YOU).total, score.tally(LORETTA).total


def test_the_worked_hand_line_by_line():
    result = parse_record(WORKED_HAND).result
    showdown = result.showdown
    assert showdown.knocker.count == 3
    assert sorted(str(layoff.card) for layoff in showdown.layoffs) == ["7H", "9H", "TS"]
    assert showdown.defender.count == 52 - 7 - 9 - 10
    assert (result.winner, result.points) == (YOU, 23)
    score = Score(100, (81, 61), (5, 4)).after(result.winner, result.points)
    assert (score.points, totals(score), score.winner) == ((104, 61), (324, 141), YOU)


def test_an_undercut_can_take_the_game():
    score = Score(100, (95, 90), (4, 3)).after(LORETTA, 17)
    assert (totals(score), score.winner) == ((175, 287), LORETTA)


@pytest.mark.parametrize(("hers", "total", "winner"), [(85, 245, LORETTA), (80, 240, YOU)])
def test_the_higher_total_wins_and_a_tie_goes_to_the_target(hers, total, winner):
    score = Score(100, (100, hers), (2, 8))
    assert (totals(score), score.winner) == ((240, total), winner)


def test_a_dead_hand_does_not_spoil_a_shutout():
    score = Score(100).after(YOU, 60).after(None, 0).after(YOU, 40)
    assert totals(score) == (340, 0)


@pytest.mark.parametrize("target", TARGETS)
def test_boxes_never_count_toward_the_target(target):
    score = Score(target, (target - 1, 0), (9, 0))
    assert score.winner is None
    assert score.after(YOU, 1).winner is YOU


def test_the_winner_deals_and_a_dead_hand_is_dealt_again():
    assert next_dealer(LORETTA, YOU) is YOU
    assert next_dealer(YOU, LORETTA) is LORETTA
    assert next_dealer(LORETTA, None) is LORETTA

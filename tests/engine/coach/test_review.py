"""Grades. The weights may change, so no test pins a value."""

from math import exp
from random import Random

import pytest

from engine.cards import Card
from engine.coach.hint import hint
from engine.coach.review import REVIEWER, Fault, Grade, HandReview, Tally, judge, review_hand
from engine.coach.review.advice import Advice, advice_of
from engine.coach.review.calibration import CORRECTIONS, OVERSTATED, VALUES, correction, true_loss
from engine.coach.review.data import decision_as_data, decision_from_data
from engine.coach.review.decisions import EXCUSED, Decision, Option
from engine.coach.review.grades import accuracy, grade_of
from engine.coach.review.master import move_values
from engine.coach.review.weighing import weigh
from engine.errors import IllegalError
from engine.hand import HandState
from engine.loretta import Level
from engine.melds import best_arrangement, deadwood
from engine.moves import PASS, STOCK, TAKE, Move, discard
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.loretta.played import decisions, last_draw, played
from tests.engine.positions import WORKED, deal, holding, play, random_positions, reshuffled

GIN = "2C 3C 4C 8D 8H 8S TH JH QH KH 5D"
SERIOUS = (Grade.MISTAKE, Grade.BLUNDER)


def verdict(hand, move):
    return judge(hand.view(Seat.FIRST), Move.parse(move))


def careless(seed):
    *_, hand = random_positions(seed)
    return hand


@pytest.mark.slow
def test_reshuffling_the_unseen_cards_changes_no_grade_value_or_reason():
    random = Random(3)
    for seed in range(5):
        hand = careless(seed)
        positions = list(hand.positions())
        for decision in review_hand(hand, Seat.FIRST).decisions:
            elsewhere = reshuffled(positions[decision.step], Seat.FIRST, random)
            assert judge(elsewhere.view(Seat.FIRST), decision.move) == decision


@pytest.mark.parametrize("move", ["discard 5D", "discard KH", "knock KH"])
def test_passing_up_gin_is_flagged(move):
    decision = verdict(holding(GIN), move)
    assert decision.grade in SERIOUS
    assert str(decision.best.move) == "knock 5D"
    assert "You have gin" in decision.reason


def test_leaving_the_card_that_gives_gin_is_flagged():
    start = HandState.start(deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", upcard="TH"), Rules())
    decision = verdict(start, "pass")
    assert (decision.grade in SERIOUS, decision.fault) == (True, Fault.DRAW)
    assert decision.reason == "The 10♥ gives you gin."


def test_settling_for_gin_with_big_gin_in_hand_is_flagged():
    decision = verdict(holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS", big_gin=True), "knock 3H")
    assert (decision.grade, decision.loss) == (Grade.BLUNDER, pytest.approx(11, abs=0.11))


@pytest.mark.parametrize("card", ["3H", "7H"])
def test_every_way_of_going_gin_is_equally_right(card):
    decision = verdict(holding("3H 4H 5H 6H 7H 9C 9D 9S KC KD KS"), f"knock {card}")
    assert (decision.grade, decision.loss, decision.left_out) == (Grade.BEST, 0, "obvious")


@pytest.mark.slow
def test_breaking_a_meld_for_nothing_is_flagged():
    graded = []
    for view, _ in decisions(Level.STANDARD, range(12)):
        arrangement = best_arrangement(view.cards)
        if len(view.cards) == 11 and view.table.stock_size > 15 and len(arrangement.loose) > 1:
            wrecked = deadwood(view.cards) + 10
            counts = view.discard_counts()
            graded += [judge(view, discard(card)) for card in counts if counts[card] >= wrecked]
    assert len(graded) > 100
    assert all(decision.grade.is_error for decision in graded)


@pytest.mark.slow
def test_what_hint_would_say_is_never_an_error():
    for view, _ in decisions(Level.STANDARD, range(25)):
        decision = judge(view, hint(view).move)
        assert (decision.backed_by, decision.grade.is_error) == ("Hint", False)


@pytest.mark.slow
def test_what_master_plays_to_the_score_is_never_an_error():
    assert not any(judge(*made).grade.is_error for made in decisions(REVIEWER, range(15)))


@pytest.mark.slow
def test_no_move_is_an_error_unless_hints_is_better_and_an_excused_one_does_not_count():
    views = [view for view, _ in decisions(Level.STANDARD, range(6)) if len(view.cards) == 10]
    judged = [judge(view, move) for view in views for move in view.legal_moves()]
    for one in judged:
        assert not one.grade.is_error or one.hint.value > dict(one.options)[one.move]
    reports = [review_hand(played(Level.EXPERT, seed)[0][-1], Seat.FIRST) for seed in range(20)]
    excused = [one for report in reports for one in report.decisions if one.left_out == EXCUSED]
    assert min(one.loss for one in excused) >= 1.5
    assert all(report.tally.lost <= 1.5 * report.tally.counted for report in reports)


@pytest.mark.parametrize(
    ("upcard", "move", "best", "advice"),
    [
        ("TH", "pass", "take", Advice.TAKE_MELD),
        ("5S", "pass", "take", Advice.TAKE_HIGH),
        ("4S", "stock", "take", Advice.TAKE_LOW),
        ("TH", "take", "pass", Advice.LEAVE),
        ("TH", "discard 9D", "discard KH", Advice.OTHER_CARD),
        ("TH", "knock KH", "knock 9D", Advice.OTHER_CARD),
        ("TH", "discard 9D", "big-gin", Advice.KNOCK),
        ("TH", "knock 9D", "discard 9D", Advice.PLAY_ON),
    ],
)
def test_the_kinds_of_advice(upcard, move, best, advice):
    view = HandState.start(deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", upcard=upcard), Rules()).view(
        Seat.FIRST
    )
    assert advice_of(view, Move.parse(move), Move.parse(best)) is advice


@pytest.mark.parametrize("advice", Advice)
def test_taking_off_the_overstatement_keeps_the_order_of_the_moves(advice):
    losses = [true_loss(tenths / 10, advice) for tenths in range(101)]
    assert losses == sorted(set(losses))
    assert (losses[0], losses[-1]) == (0, pytest.approx(10 - OVERSTATED[advice]))


def test_playouts_have_a_say_only_between_knocking_and_playing_on():
    may_knock = holding("2C 3C 4C 8D 8H 8S 4H 5H AD KS 6H").view(Seat.FIRST)
    may_not = holding("2C 3C 4C 8D 8H 8S 4H 9H AD KS 9C").view(Seat.FIRST)
    assert weigh(may_not) == weigh(may_not, plays_out=False)
    assert weigh(may_knock) == weigh(may_knock) != weigh(may_knock, plays_out=False)
    assert list(weigh(may_knock)) == list(move_values(may_knock))


def test_her_blunder_and_her_gift_are_told_apart_from_the_cards_she_held():
    start = deal("2C 3C 4C 8D 8H 8S JH QH KH 9D", "KC 9C 7C 2H TH TS TD 5D 2S 6S", upcard="AS")
    rest = review_hand(
        play(HandState.start(start, Rules()), "pass, take, discard TH, take, knock 9D"), Seat.FIRST
    ).rest
    assert rest.pile > 10
    assert rest.her_decisions > 3


def test_forced_and_obvious_moves_are_left_out_but_missing_the_obvious_is_not():
    start = HandState.start(WORKED, Rules())
    assert verdict(play(start, "pass, pass"), "stock").left_out == "forced"
    assert verdict(holding(GIN), "knock 5D").left_out == "obvious"
    assert verdict(holding(GIN), "discard 5D").left_out == ""


def test_the_last_discard_of_a_dead_hand_is_worth_nothing_and_does_not_count():
    hand = last_draw()
    view = hand.view(hand.table.turn)
    decision = judge(view, view.legal_moves()[0])
    assert (decision.best.value, decision.loss, decision.left_out) == (0, 0, "obvious")


def test_a_doubled_hand_is_graded_on_half_its_losses():
    view = holding("2C 3C 4C 8D 8H 8S JH QH 9C 6D 5D", upcard="KS", oklahoma=True).view(Seat.FIRST)
    judged = [judge(view, move) for move in view.legal_moves()]
    assert all(one.grade is grade_of(one.loss / 2) for one in judged if one.left_out != EXCUSED)
    assert any(one.grade is not grade_of(one.loss) for one in judged)


def test_an_illegal_move_and_an_unfinished_hand_are_refused():
    with pytest.raises(IllegalError, match="discard AS is not a legal move"):
        judge(holding(GIN).view(Seat.FIRST), discard(Card.parse("AS")))
    with pytest.raises(IllegalError, match="not over"):
        review_hand(holding(GIN), Seat.FIRST)


@pytest.mark.parametrize("seed", range(6))
def test_a_report_is_consistent(seed):
    hand = careless(seed)
    report, history = review_hand(hand, Seat.FIRST), hand.table.history
    yours = [step for step, event in enumerate(history) if event.seat is Seat.FIRST]
    assert [decision.step for decision in report.decisions] == yours
    for decision in report.decisions:
        values = dict(decision.options)
        assert list(values.values()) == sorted(values.values(), reverse=True)
        assert decision.loss == pytest.approx(decision.best.value - values[decision.move])
        assert bool(decision.reason) == bool(decision.fault) == decision.grade.is_error
        assert decision_from_data(decision_as_data(decision)) == decision
    tally = report.tally
    assert sum(tally.parts().values()) == pytest.approx(hand.result.points_for(Seat.FIRST))
    assert sum(tally.parts(report.rest).values()) == pytest.approx(tally.result)
    assert tally.decisions == pytest.approx(-sum(one.loss for one in report.decisions))
    assert tally.counted == sum(not one.left_out for one in report.decisions)


def test_a_hand_that_she_ends_before_your_turn_has_a_review():
    hers = "2C 3C 4C 8D 8H 8S JH QH KH 9D"
    start = HandState.start(deal(loretta=hers, upcard="TH", dealer=Seat.FIRST), Rules())
    report = review_hand(play(start, "take, knock 9D"), Seat.FIRST)
    assert (report.decisions, report.tally.accuracy, report.turning_points()) == ((), 100, {})
    assert report.tally.deal < 0


@pytest.mark.slow
def test_better_players_are_more_accurate():
    def mean(hands):
        return Tally.total(review_hand(hand, Seat.FIRST).tally for hand in hands).accuracy

    easy, expert = (
        mean(played(level, seed)[0][-1] for seed in range(8))
        for level in (Level.EASY, Level.EXPERT)
    )
    assert mean(map(careless, range(8))) < easy < expert


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, "best"),
        (0.1, "fine"),
        (1.4, "fine"),
        (1.5, "inaccuracy"),
        (3, "mistake"),
        (6, "blunder"),
    ],
)
def test_the_published_grades(loss, grade):
    assert grade_of(loss) == grade


def test_the_published_accuracy():
    assert accuracy(lost=12, decisions=8) == pytest.approx(100 * exp(-1.5 / 3))
    assert accuracy(lost=0, decisions=8) == accuracy(lost=0, decisions=0) == 100


def test_the_correction_runs_straight_between_its_points_and_level_beyond_them():
    assert [correction(value) for value in VALUES] == pytest.approx(CORRECTIONS)
    assert correction(sum(VALUES[:2]) / 2) == pytest.approx(sum(CORRECTIONS[:2]) / 2)
    assert (correction(-200), correction(200)) == (CORRECTIONS[0], CORRECTIONS[-1])


def test_turning_points_are_the_three_largest_swings():
    line = [
        Decision(step, move, (Option(move, value),), 0, Grade.BEST)
        for step, (move, value) in enumerate(
            [(PASS, 0), (STOCK, 6), (TAKE, 7), (STOCK, -3), (TAKE, 5)]
        )
    ]
    assert HandReview(tuple(line), Tally(result=25)).turning_points() == {3: -10, 4: 8, 5: 20}
    assert HandReview(tuple(line[:3]), Tally(result=9)).turning_points() == {1: 6}

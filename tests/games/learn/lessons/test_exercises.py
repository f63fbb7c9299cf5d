"""Each exercise, tried in every way against the Loretta that it is pinned to."""

import re
from statistics import fmean

import pytest

from engine.cards import Card
from engine.coach.hint import ADVISER, hint
from engine.coach.playouts import likely_hands, play_out
from engine.coach.review import REVIEWER, judge
from engine.coach.waiting import KnockSign, knock_sign
from engine.moves import Kind, discard
from engine.seats import Seat
from games.learn.lessons.asks import Press
from games.learn.lessons.course import course
from games.study.deals.teaching import teaching_deals
from tests.games.learn.lessons.walk import EXERCISES, after, asked, played

each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)


def verdict_on(exercise, choose):
    state = exercise.start
    while not (verdict := exercise.verdict(state)):
        state = after(exercise, state, choose(state))
    return verdict


@each_exercise
def test_following_hint_meets_the_goal(exercise):
    def hinted(state):
        return exercise.hint(state, hint(state.view(Seat.FIRST, exercise.scores))).move

    assert verdict_on(exercise, hinted).is_met


@each_exercise
def test_the_goal_can_be_missed_by_a_move_that_the_table_accepts(exercise):
    def stubborn(state):
        ask, moves = exercise.ask_at(state), state.view(Seat.FIRST).legal_moves()
        if ask is None:
            return moves[0]
        return next(move for move in moves if (Press.of(move) in ask.right) == ask.is_guided)

    assert not verdict_on(exercise, stubborn).is_met


@each_exercise
def test_hint_and_review_agree_with_what_is_taught(exercise):
    for state, view, right in asked(exercise):
        assert (ADVISER.choose(view) not in right) == bool(exercise.ask_at(state).hint)
        for move in right:
            decision = judge(view, move)
            assert not decision.grade.is_error, str(move)
            assert decision.loss < 1.5, f"{move} is only excused"
            assert decision.best.move in right or decision.loss < 0.5


def test_the_dangerous_card_feeds_her_and_the_safe_one_does_not():
    took = [
        played(EXERCISES["watch-her"], move).table.history[-2]
        for move in ("discard JC", "discard 6H")
    ]
    assert [event.kind for event in took] == [Kind.TAKE, Kind.STOCK]


def test_master_knocks_with_the_scores_the_other_way_round():
    exercise, five = EXERCISES["play-to-the-score"], Card.parse("5S")
    behind, ahead = (exercise.start.view(Seat.FIRST, exercise.scores[::way]) for way in (1, -1))
    assert (REVIEWER.choose(behind), REVIEWER.choose(ahead)) == (discard(five), (Kind.KNOCK, five))


def test_the_knock_against_the_rule_is_masters_move_and_wins_the_playouts():
    ((_, view, (right,)),) = asked(EXERCISES["when-not-to-wait"])
    waits = [discard(Card.parse(card)) for card in ("7D", "2H")]
    assert {knock_sign(view, wait.card) for wait in waits} == {KnockSign.EARLY}
    assert REVIEWER.choose(view) == judge(view, right).best.move == right
    points = play_out(view, [right, *waits], likely_hands(view, 300))
    assert all(fmean(points[right]) > fmean(points[wait]) + 3 for wait in waits)


def test_every_teaching_deal_and_every_piece_of_advice_has_its_lesson(you):
    assert {lesson.teaching_deal for lesson in course().values()} >= set(teaching_deals())
    guide = str(you.get("/rules/")).partition('id="advice"')[2].partition("<h2")[0]
    linked = [re.findall(r"/learn/([\w-]+)/", advice) for advice in guide.split("<h3>")[1:]]
    slugs = [slug for advice in linked for slug in advice]
    assert [bool(advice) for advice in linked] == [True] * 7
    assert len(slugs) == len(set(slugs) & set(EXERCISES)) == 8

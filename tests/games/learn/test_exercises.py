"""Each exercise, tried in every way against the Loretta that it is pinned to."""

import re

import pytest

from engine.cards import Card, Cards
from engine.coach.hint import ADVISER
from engine.coach.review import REVIEWER, judge
from engine.loretta.outs import gin_outs
from engine.moves import Kind, Move, discard
from engine.seats import Seat
from games.learn.asks import Press
from games.learn.course import course
from games.learn.exercise import OPPONENT, Exercise
from games.seeds import seeds

pytestmark = pytest.mark.slow

EXERCISES = {slug: one.task for slug, one in course().items() if isinstance(one.task, Exercise)}
each_exercise = pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
# What the verdicts say happens: the moves, then the outcome, its points to you, and the layoffs.
TOLD = [
    ("worked-hand", "take, knock QD", "knock", 23, "7H 9H TS"),
    ("worked-hand", "take, knock 3D", "knock", 23 - 7, "7H 9H TS"),
    ("chained-layoff", "take, knock QS", "knock", 30, "7C 6C JC"),
    ("chained-layoff", "take, knock 2D", "knock", 30 - 8, "7C 6C JC"),
    ("undercut", "stock, discard QS", "undercut", 6 + 10, "6H 2H"),
    ("high-cards", "discard KC, stock, knock QH", "knock", 55, "3C"),
    ("respect-the-undercut", "knock 6H", "undercut", -18, ""),
    ("respect-the-undercut", "discard 6H, take, knock 2S", "gin", 22, ""),
    ("play-to-the-score", "knock 5S", "undercut", -10, ""),
]


def after(exercise, state, move):
    state = state.play(move)
    while not state.result and state.table.turn is Seat.LORETTA:
        state = state.play(OPPONENT.choose(state.view(Seat.LORETTA, exercise.scores)))
    return state


def played(exercise, moves):
    state = exercise.start
    for text in filter(None, moves.split(", ")):
        state = after(exercise, state, Move.parse(text))
    return state


def asked(exercise, state=None):
    """Every position that right moves lead to, with what is asked there and those moves."""
    state = state or exercise.start
    if ask := exercise.ask_at(state):
        view = state.view(Seat.YOU, exercise.scores)
        right = [move for move in view.legal_moves() if Press.of(move) in ask.right]
        yield state, view, right
        for move in right:
            yield from asked(exercise, after(exercise, state, move))


def verdict_on(exercise, choose):
    state = exercise.start
    while not (verdict := exercise.verdict(state)):
        state = after(exercise, state, choose(state.view(Seat.YOU, exercise.scores)))
    return verdict


@each_exercise
def test_following_hint_meets_the_goal(exercise):
    assert verdict_on(exercise, ADVISER.choose) == (True, exercise.met)


@each_exercise
def test_the_goal_can_be_missed_by_a_move_that_the_table_accepts(exercise):
    def stubborn(view):
        ask = next((exercise.ask_at(at) for at, seen, _ in asked(exercise) if seen == view), None)
        moves = view.legal_moves()
        if ask is None:
            return moves[0]
        return next(move for move in moves if (Press.of(move) in ask.right) == ask.is_guided)

    assert not verdict_on(exercise, stubborn).is_met


@each_exercise
def test_hint_and_review_agree_with_what_is_taught(exercise):
    for _, view, right in asked(exercise):
        assert ADVISER.choose(view) in right
        for move in right:
            decision = judge(view, move)
            assert not decision.grade.is_error, str(move)
            assert decision.loss < 1.5, f"{move} is only excused"
            assert decision.best.move in right or decision.loss < 0.5


@each_exercise
def test_every_other_move_misses_the_goal_and_is_told_why(exercise):
    for state, view, right in asked(exercise):
        for move in set(view.legal_moves()) - set(right):
            verdict = exercise.verdict(after(exercise, state, move))
            assert not verdict.is_met
            assert "{" not in verdict.why
            assert "None" not in verdict.why
        for move in right:
            verdict = exercise.verdict(after(exercise, state, move))
            assert verdict is None or verdict.is_met


@pytest.mark.parametrize(("slug", "moves", "outcome", "points", "layoffs"), TOLD)
def test_the_hand_goes_as_the_verdict_says(slug, moves, outcome, points, layoffs):
    result = played(EXERCISES[slug], moves).result
    laid_off = Cards.of(layoff.card for layoff in result.showdown.layoffs)
    assert (result.outcome, result.points_for(Seat.YOU)) == (outcome, points)
    assert laid_off == Cards.parse(layoffs)


@pytest.mark.parametrize(
    ("slug", "moves", "thrown", "outs"),
    [
        ("waiting-for-gin", "take", "KH", "AC 5C 8C TD"),
        ("count-your-outs", "take", "QH", "AC 8C"),
        ("respect-the-undercut", "", "6H", "4D 4H 3S"),
        ("play-to-the-score", "", "5S", "AS 4S 3C 3D"),
    ],
)
def test_the_live_outs_are_those_that_are_named(slug, moves, thrown, outs):
    view = played(EXERCISES[slug], moves).view(Seat.YOU)
    assert gin_outs(view.cards.minus(Card.parse(thrown)), view.unseen) == Cards.parse(outs)


def test_the_dangerous_card_feeds_her_and_the_safe_one_does_not():
    took = [
        played(EXERCISES["watch-her"], move).table.history[-2]
        for move in ("discard JC", "discard 6H")
    ]
    assert [event.kind for event in took] == [Kind.TAKE, Kind.STOCK]


def test_master_knocks_with_the_scores_the_other_way_round():
    exercise, five = EXERCISES["play-to-the-score"], Card.parse("5S")
    behind, ahead = (exercise.start.view(Seat.YOU, exercise.scores[::way]) for way in (1, -1))
    assert (REVIEWER.choose(behind), REVIEWER.choose(ahead)) == (discard(five), (Kind.KNOCK, five))


def test_a_hand_that_is_played_out_says_how_it_went_wrong():
    waiting, dead = EXERCISES["waiting-for-gin"], EXERCISES["dead-hand"]
    early = played(waiting, "take, discard KH, stock, knock 9C")
    assert waiting.verdict(early) == (False, waiting.missed["knocked"])
    assert dead.verdict(seeds()["dead-hand"].state) == (False, dead.missed["dead"])


def test_every_teaching_deal_and_every_piece_of_advice_has_its_lesson(you):
    assert {lesson.teaching_deal for lesson in course().values()} >= set(seeds())
    guide = str(you.get("/rules/")).partition('id="advice"')[2].partition("<h2")[0]
    linked = [re.findall(r"/learn/([\w-]+)/", advice) for advice in guide.split("<h3>")[1:]]
    assert len(linked) == len({slug for (slug,) in linked} & set(EXERCISES)) == 7

"""Whatever is played, what a lesson says of it is true, and Hint does not go against it unsaid."""

import os
from random import Random

import pytest

from engine.coach.hint import Hint, hint
from engine.loretta.conduct import worth_waiting
from engine.moves import Move
from engine.seats import Seat
from games.learn.lessons.asks import Press
from games.learn.lessons.course import course
from games.study.deals.teaching import teaching_deals
from tests.games.learn.lessons.claims import Path, faults_in
from tests.games.learn.lessons.walk import EXERCISES, after, asked, played, random_moves

PATHS = int(os.environ.get("LESSON_PATHS", "25"))
each_exercise = pytest.mark.parametrize("slug", EXERCISES)


def path_of(exercise, moves):
    state, decisions = exercise.start, []
    for move in moves:
        decisions.append((state, move))
        state = after(exercise, state, move)
    return Path(decisions, state, exercise.scores)


def checked_verdict(slug, moves):
    exercise = EXERCISES[slug]
    path = path_of(exercise, moves)
    verdict, result = exercise.verdict(path.end), path.result
    faults = faults_in(verdict.why, path)
    for made in range(1, len(moves) + 1):
        faults += faults_in(course()[slug].goal, Path(path.decisions[:made], None, path.scores))
    assert faults == [], (", ".join(map(str, moves)), verdict.why)
    if result:
        assert (f" {result.points}." if result.winner is not None else "is dead") in verdict.why
    if exercise.ends_in and result:
        is_won = result.winner is Seat.FIRST
        assert verdict.is_met == (is_won and exercise.ends_in in ("a win", result.outcome))
    return verdict


@each_exercise
def test_the_goal_and_the_verdict_are_true_on_random_paths(slug):
    random = Random(slug)
    for _ in range(PATHS):
        checked_verdict(slug, random_moves(EXERCISES[slug], random))


@each_exercise
def test_every_answer_to_every_ask_is_told_the_truth(slug):
    exercise = EXERCISES[slug]
    for state, view, right in asked(exercise):
        since = state.table.history[len(exercise.start.moves) :]
        so_far = [event.move for event in since if event.seat is Seat.FIRST]
        ask = exercise.ask_at(state)
        for move in view.legal_moves():
            path = path_of(exercise, [*so_far, move])
            if ask.is_guided and move not in right:
                assert faults_in(ask.word_on(Press.of(move), view), path) == []
            elif exercise.verdict(path.end):
                assert checked_verdict(slug, [*so_far, move]).is_met == (move in right)
            else:
                assert move in right


@pytest.mark.parametrize(
    ("slug", "moves", "is_met", "says"),
    [
        (
            "dead-hand",
            "discard AD, stock, discard TD, stock, discard JD, take, knock AH",
            True,
            "You went gin",
        ),
        ("dead-hand", "discard AD, take, discard 5C", False, "You passed up gin"),
        ("waiting-for-gin", "take, discard KH, stock, knock 9C", False, "had 4 live outs"),
        (
            "waiting-for-gin",
            "take, discard KH, stock, discard 9C, stock, knock 2C",
            False,
            "You passed up gin with the 6♠ face down",
        ),
        ("oklahoma-spade", "take, discard 7D, stock, knock KC", True, "The spade doubled"),
        ("play-to-the-score", "knock 3H", False, "with 10 against her 8, and were undercut"),
        ("watch-her", "discard 2D", False, "She took your 2♦. She knocked with 10"),
    ],
)
def test_a_path_that_the_lesson_did_not_plan_is_told_as_it_went(slug, moves, is_met, says):
    exercise, moves = EXERCISES[slug], list(map(Move.parse, moves.split(", ")))
    while not exercise.verdict(state := path_of(exercise, moves).end):
        moves.append(state.view(Seat.FIRST).legal_moves()[0])
    verdict = checked_verdict(slug, moves)
    assert (verdict.is_met, says in verdict.why) == (is_met, True), verdict.why


@pytest.mark.parametrize(
    ("words", "fault"),
    [
        ("You went gin, and scored 57.", "untrue: You went gin, and scored 57"),
        ("The K♥ was in a meld.", "untrue: The K♥ was in a meld"),
        ("The 3♥ came just in time.", "unchecked: 3♥"),
    ],
)
def test_the_checker_finds_what_is_untrue_or_unread(words, fault):
    path = path_of(EXERCISES["waiting-for-gin"], map(Move.parse, ["take", "knock KH"]))
    assert faults_in(words, path) == [fault]


def test_a_hint_that_would_miss_the_goal_says_so():
    exercise, early = EXERCISES["waiting-for-gin"], Hint(Move.parse("knock 9C"), "Knock.")
    given = exercise.hint(played(exercise, "take, discard KH, stock"), early)
    assert (given.move, "gives up this lesson’s goal" in given.reason) == (early.move, True)
    given = exercise.hint(played(exercise, "take"), Hint(Move.parse("knock KH"), "Knock."))
    assert (str(given.move), "Expert would play otherwise" in given.reason) == ("discard KH", True)


@pytest.mark.parametrize("slug", sorted(set(teaching_deals()) - {"dead-hand"}))
def test_a_teaching_deal_says_so_where_hint_would_play_its_first_turn_otherwise(slug):
    seed = teaching_deals()[slug]
    differs = False
    for position, shown in zip(seed.state.positions(), seed.state.moves[:2], strict=False):
        view = position.view(Seat.FIRST)
        advised = hint(view).move
        if advised.kind != shown.kind:
            differs, kept = True, view.cards.minus(advised.card) if advised.card else view.cards
            assert worth_waiting(kept, view.unseen, view.table.stock_size)
    assert differs == ("Hint would wait for gin" in seed.lesson)

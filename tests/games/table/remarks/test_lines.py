"""Which line she says, worked out with no database."""

from collections import Counter
from random import Random
from uuid import UUID

import pytest

from engine.deal import Deal
from engine.game import Score
from engine.hand import HandState, Result
from engine.loretta import Level, choose
from engine.rules import Rules
from engine.seats import Seat
from engine.showdown import Outcome
from games.learn.lessons.course import script
from games.models import Hand
from games.table.dealing import new_game, solo_chairs
from games.table.remarks import at_table, moments
from games.table.remarks.lines import repertoire
from games.table.saving import result_columns

LINES = [line for moment in repertoire().values() for line in moment["lines"]]


def game_numbered(number):
    return new_game("game", solo_chairs(None, Level.EASY), Rules(target=250), id=UUID(int=number))


def test_every_line_is_different_and_short():
    assert [line for line, times in Counter(LINES).items() if times > 1 or len(line) > 38] == []


def test_every_face_is_drawn(settings):
    drawing = (settings.ASSETS_DIR / "static/img/loretta.svg").read_text()
    faces = {moment["face"] for moment in repertoire().values()}
    faces |= {step.face for step in script().steps}
    assert [face for face in faces if f'<g id="{face}">' not in drawing] == []


def close_hands(random):
    """Positions of real hands, keeping only the low scores so that a game to 250 is a long one."""
    while True:
        state = HandState.start(Deal.shuffled(random, random.choice(list(Seat))), Rules())
        while not state.result:
            state = state.play(choose(Level.STANDARD, state.view(state.table.turn)))
        if state.result.points < 12 or random.random() < 0.08:
            yield state


@pytest.mark.parametrize("seed", range(2))
def test_a_long_game_repeats_no_line_and_never_leaves_her_speechless(seed):
    game, score, counted, in_play, at_counts = game_numbered(seed), Score(250), [], [], []
    for game.hand_number, state in enumerate(close_hands(Random(seed)), start=1):
        tables = [at.table for at in state.positions() if not at.result]
        in_play += [at_table.during_play(game, one) for one in tables if one.turn is Seat.FIRST]
        counted.append(Hand(**result_columns(state.result)))
        at_counts.append(at_table.after_hand(game, counted))
        score = score.after(state.result.winner, state.result.points)
        if score.winner is not None:
            break
    game.winner = score.winner
    said = [
        one.line for one in (*in_play, *at_counts, at_table.after_game(game, counted)) if one.line
    ]
    assert len(counted) >= 40
    assert all(remark.line for remark in at_counts)
    assert len(said) == len(set(said)) > len(counted) + 3


def test_with_no_line_left_she_is_silent_and_still_looks_the_part():
    counted = [Hand(outcome="dead")] * 9
    remarks = [at_table.after_hand(game_numbered(1), counted[:hands]) for hands in (8, 9)]
    assert [(one.face, bool(one.line)) for one in remarks] == [
        ("curious", True),
        ("curious", False),
    ]


def test_games_differ():
    gin = [Hand(outcome="gin", winner=0, points=25)]
    assert len({at_table.after_hand(game_numbered(number), gin) for number in range(20)}) > 7


def results(*margins):
    return [Result(Outcome.KNOCK, Seat(margin < 0), abs(margin)) for margin in margins]


@pytest.mark.parametrize(
    ("margins", "last"),
    [
        ((-30, 20, 11), "your-comeback"),
        ((30, -31), "her-comeback"),
        ((-29, 40), "your-knock"),
        ((-30, 30), "your-knock"),
        ((-30, 31, 5), "your-knock"),
        ((-30, 31, -5, 9), "your-knock"),
    ],
)
def test_a_comeback_takes_the_lead_from_far_behind(margins, last):
    assert list(moments.of_hands(results(*margins), to_target=True))[-1] == last
    assert "comeback" not in list(moments.of_hands(results(*margins), to_target=False))[-1]


def test_every_result_has_its_lines():
    won = [Result(outcome, seat, 1) for outcome in Outcome for seat in Seat if outcome != "dead"]
    named = set(moments.of_hands([*won, Result(Outcome.DEAD)], to_target=True))
    named |= set(map(moments.of_fixed_hands, (-1, 0, 1)))
    endings = [
        ((100,), Seat.FIRST),
        ((-1, 100), Seat.FIRST),
        ((-40, 100), Seat.FIRST),
        ((100,), Seat.SECOND),
    ]
    named |= {moments.of_game(results(*margins), winner) for margins, winner in endings}
    assert len(named & set(repertoire())) == len(named) == 16

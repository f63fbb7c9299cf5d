"""Plays exercises through the engine and their own judging, with no request made."""

from engine.moves import Kind, Move
from engine.seats import Seat
from games.learn.lessons.asks import Press
from games.learn.lessons.course import course
from games.learn.lessons.exercise import OPPONENT, Exercise

EXERCISES = {slug: one.task for slug, one in course().items() if isinstance(one.task, Exercise)}


def after(exercise, state, move):
    state = state.play(move)
    while not state.result and state.table.turn is Seat.SECOND:
        state = state.play(OPPONENT.choose(state.view(Seat.SECOND, exercise.scores)))
    return state


def played(exercise, moves):
    state = exercise.start
    for text in filter(None, moves.split(", ")):
        state = after(exercise, state, Move.parse(text))
    return state


def asked(exercise, state=None):
    """Every position that right moves lead to, with what is seen there and those moves."""
    state = state or exercise.start
    if ask := exercise.ask_at(state):
        view = state.view(Seat.FIRST, exercise.scores)
        right = [move for move in view.legal_moves() if Press.of(move) in ask.right]
        yield state, view, right
        for move in right:
            yield from asked(exercise, after(exercise, state, move))


def random_moves(exercise, random):
    """Moves that the table accepts, up to a verdict. Many are sound, to reach every ending."""
    state, care, moves = exercise.start, random.choice([0, 0.5, 0.8, 0.95]), []
    while not exercise.verdict(state):
        view, ask = state.view(Seat.FIRST, exercise.scores), exercise.ask_at(state)
        legal = view.legal_moves()
        if ask and (ask.is_guided or random.random() < care):
            legal = [move for move in legal if Press.of(move) in ask.right]
        elif random.random() < care:
            sound = OPPONENT.choose(view)
            legal = [sound, Move(Kind.DISCARD, sound.card)] if sound.card else [sound]
        moves.append(random.choice(legal))
        state = after(exercise, state, moves[-1])
    return moves

"""What self-play writes down for the two networks to learn from."""

from typing import Annotated, Any, TypeAlias

import numpy as np

from engine.loretta.kernels import belief, outlook
from engine.loretta.kernels.belief import (
    GAINS,
    GINS,
    HELD,
    KNOCKS,
    LAYS_OFF,
    LOOSE,
    MELDS,
    MOST_GAIN,
    THROWS,
    describe_card,
    describe_opponent,
)
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import deadwood, deadwood_after_discard, loose_cards
from engine.loretta.kernels.features import describe_kept, describe_table
from engine.loretta.kernels.network import OUTPUTS, Signal, start
from engine.loretta.kernels.outlook import describe_outlook
from engine.loretta.kernels.position import unseen
from engine.loretta.kernels.turns import LONGEST_HAND
from engine.loretta.kernels.values import POINTS_PER_UNIT, Mind

VALUES_PER_ROUND = 32768
# The hand that fills a round is played out, and a move writes at most two pages.
_PAGES = VALUES_PER_ROUND + 2 * LONGEST_HAND
CARDS_PER_DECISION = 2
# How much of what happened later, as against what was expected next, goes into a target.
LAMBDA = 0.5


def _lessons(inputs: int, pages: int) -> np.dtype[np.void]:
    """Lays out a batch of lessons. A target is NaN for an output that is not taught."""
    shapes = [("inputs", "f4", (pages, inputs)), ("targets", "f4", (pages, OUTPUTS))]
    return np.dtype([("written", "i8"), *shapes])


NOTEBOOK = np.dtype(
    [
        ("evaluator", _lessons(outlook.INPUTS, _PAGES)),
        ("belief", _lessons(belief.INPUTS, _PAGES * CARDS_PER_DECISION)),
        # Each seat's decisions in the hand being played.
        ("steps", "i8", 2),
        ("step_page", "i8", (2, LONGEST_HAND)),
        ("step_output", "i8", (2, LONGEST_HAND)),
        ("step_expected", "f8", (2, LONGEST_HAND)),
        ("step_best", "f8", (2, LONGEST_HAND)),
        ("step_luck", "f8", (2, LONGEST_HAND)),  # That of the draw that came next.
        # Each seat's pages of belief that wait for the other's next discard, and their cards.
        ("waiting", "i8", 2),
        ("waiting_page", "i8", (2, 4 * CARDS_PER_DECISION)),
        ("waiting_card", "i8", (2, 4 * CARDS_PER_DECISION)),
    ]
)
Notebook: TypeAlias = Annotated[Any, NOTEBOOK]


@kernel
def _new_page(lessons: Any) -> int:
    page = lessons.written
    lessons.written += 1
    lessons.inputs[page] = 0
    lessons.targets[page] = np.nan
    return int(page)


@kernel
def _copy_inputs(signal: Signal, inputs: Any) -> None:
    for index in range(signal.listed):
        inputs[signal.rows[index]] += signal.scales[index]


@kernel
def note_card(notebook: Notebook, mind: Mind, card: int, theirs: int) -> None:
    """The truth about one card, given the opponent's real hand."""
    page = _new_page(notebook.belief)
    start(mind.signal, 0)
    describe_opponent(mind.signal, mind.position)
    _copy_inputs(mind.signal, notebook.belief.inputs[page])
    describe_card(mind.signal, mind.position, mind.belief, card)
    _copy_inputs(mind.signal, notebook.belief.inputs[page])
    targets = notebook.belief.targets[page]
    if unseen(mind.position) >> card & 1:
        targets[HELD] = theirs >> card & 1
    loose = loose_cards(theirs | 1 << card) >> card & 1
    if theirs >> card & 1:
        targets[LOOSE] = loose
    else:
        after = deadwood_after_discard(theirs | 1 << card)
        targets[MELDS] = not loose and after < deadwood(theirs)
        targets[KNOCKS] = after <= mind.position.limit
        targets[GINS] = after == 0
        targets[GAINS] = min((deadwood(theirs) - after) / MOST_GAIN, 1)
        targets[LAYS_OFF] = deadwood(theirs ^ loose_cards(theirs) | 1 << card) == 0


@kernel
def await_throw(notebook: Notebook, seat: int, mind: Mind, card: int) -> None:
    """Keeps the page just noted open until the opponent's next discard."""
    if mind.belief.clues.live >> card & 1:
        notebook.waiting_page[seat, notebook.waiting[seat]] = notebook.belief.written - 1
        notebook.waiting_card[seat, notebook.waiting[seat]] = card
        notebook.waiting[seat] += 1


@kernel
def note_throw(notebook: Notebook, seat: int, thrown: int) -> None:
    for index in range(notebook.waiting[seat]):
        page, card = notebook.waiting_page[seat, index], notebook.waiting_card[seat, index]
        notebook.belief.targets[page, THROWS] = card == thrown
    notebook.waiting[seat] = 0


@kernel
def note_kept(notebook: Notebook, mind: Mind, kept: int, discard: int) -> int:
    """Notes the ten cards kept, and returns the page, whose targets are filled in later."""
    page = _new_page(notebook.evaluator)
    describe_table(mind.signal, mind.position, mind.belief)
    _copy_inputs(mind.signal, notebook.evaluator.inputs[page])
    describe_kept(mind.signal, mind.position, mind.belief, kept, discard)
    describe_outlook(mind.signal, mind.position, mind.belief, kept, discard)
    _copy_inputs(mind.signal, notebook.evaluator.inputs[page])
    return page


@kernel
def note_value(notebook: Notebook, page: int, output: int, value: float) -> None:
    notebook.evaluator.targets[page, output] = value / POINTS_PER_UNIT


@kernel
def note_step(
    notebook: Notebook, seat: int, page: int, output: int, expected: float, best: float
) -> None:
    """A move made: what it was expected to bring, and what the best move was."""
    step = notebook.steps[seat]
    notebook.steps[seat] += 1
    notebook.step_page[seat, step], notebook.step_output[seat, step] = page, output
    notebook.step_expected[seat, step], notebook.step_best[seat, step] = expected, best
    notebook.step_luck[seat, step] = 0


@kernel
def note_result(notebook: Notebook, seat: int, result: float) -> None:
    """TD(lambda), backwards through a seat's moves.

    Each passes back the best move's value plus a share of its own surprise, so a move made out
    of habit or to explore does not count against the position before it.
    """
    for step in range(notebook.steps[seat] - 1, -1, -1):
        page, output = notebook.step_page[seat, step], notebook.step_output[seat, step]
        result -= notebook.step_luck[seat, step]
        note_value(notebook, page, output, result)
        surprise = result - notebook.step_expected[seat, step]
        result = notebook.step_best[seat, step] + LAMBDA * surprise
    notebook.steps[seat] = notebook.waiting[seat] = 0

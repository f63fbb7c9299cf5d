"""Mines puzzles from seeded hands that Master plays against herself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from engine.coach.reasons import Contrast, facts_for
from engine.deal import Deal
from engine.hand import HandState
from engine.lab.arena import play_hand
from engine.loretta import Level, Opponent
from engine.moves import Move
from engine.puzzles.proof import REFEREE, Loss, Trial, choose, confirm, set_against
from engine.puzzles.puzzle import Confirmation, Puzzle
from engine.puzzles.screening import Candidate, candidates
from engine.puzzles.tempted import TEMPTED
from engine.puzzles.themes import theme_of
from engine.puzzles.variety import Quotas, sort_of
from engine.record import format_record
from engine.rules import Rules
from engine.seats import Seat
from engine.view import SeatView

# A move that the evaluator puts further behind than this is no contender for the best.
PLAUSIBLE_LOSS = 6.0
# A sort that keeps up with its quota is common, so only its clearest cases are worth the playouts.
KEEPING_UP, CLEAR_LOSS = 0.9, 6.5
_SOLVERS = {"expert": Opponent(Level.EXPERT, 1).choose, **TEMPTED}


def mine(seed: int, earlier: Sequence[Puzzle] = ()) -> Iterator[Puzzle]:
    """The puzzles that follow `earlier`, without end. Stopping and resuming changes none.

    A deal gives one at most, since a second would show cards that the first hides.
    """
    quotas, number = Quotas(earlier), len(earlier) + 1
    for source in count(earlier[-1].source + 1 if earlier else 0):
        name = f"puzzles {seed} {source}"
        deal = Deal.from_seed(name, Seat(source % 2))
        hand = play_hand(HandState.start(deal, Rules()), (REFEREE.choose, REFEREE.choose), (0, 0))
        for candidate in _most_wanted(hand, quotas):
            if proof := _prove(candidate, quotas, f"{name} {len(candidate.position.moves)}"):
                puzzle = _completed(_puzzle(number, source, candidate, *proof), name)
                quotas.add(puzzle)
                number += 1
                yield puzzle
                break


def _most_wanted(hand: HandState, quotas: Quotas) -> list[Candidate]:
    def filled(one: Candidate) -> float:
        return quotas.filled(sort_of(one.view, one.favourite, one.lure))

    return [
        one
        for one in sorted(candidates(hand), key=filled)
        if filled(one) < KEEPING_UP or one.seems_to_lose(one.lure) >= CLEAR_LOSS
        if _suits(one.view, one.favourite, one.lure, quotas)
    ]


def _suits(view: SeatView, best: Move, lure: Move, quotas: Quotas) -> bool:
    """Whether there is room for its sort, and a reason to give for its answer."""
    has_room = quotas.filled(sort_of(view, best, lure)) < 1
    return has_room and any(facts_for(Contrast(view, best, lure)))


def _prove(
    candidate: Candidate, quotas: Quotas, seed: str
) -> tuple[dict[Move, Loss], Trial] | None:
    view, lure = candidate.view, candidate.lure
    plausible = [
        move
        for move in candidate.values
        if move == lure or candidate.seems_to_lose(move) <= PLAUSIBLE_LOSS
    ]
    losses = choose(view, plausible, lure, seed)
    if losses is None or not _suits(view, best := next(iter(losses)), lure, quotas):
        return None
    confirmation = confirm(view, best, lure, seed)
    return (losses, confirmation) if confirmation else None


def _puzzle(
    number: int, source: int, candidate: Candidate, losses: dict[Move, Loss], confirmation: Trial
) -> Puzzle:
    view, lure = candidate.view, candidate.lure
    answers = tuple(move for move, loss in losses.items() if not loss.is_wrong)
    worth, loss = confirmation.worth(answers[0]), confirmation.loss(lure, answers[0])
    worths = {move: worth - each.points for move, each in losses.items()}
    # Each set of playouts keeps the lures that it overrates, so their mean is the better figure.
    worths[lure] = worth - (losses[lure].points + loss.points) / 2
    return Puzzle(
        number=number,
        source=source,
        theme=theme_of(view, answers[0], lure),
        record=format_record(candidate.position),
        answers=answers,
        lure=lure,
        fools=(),
        worths=_ranked(worths),
        confirmed=Confirmation(len(confirmation.points[lure]), *(round(x, 2) for x in loss)),
    )


def _completed(puzzle: Puzzle, seed: str) -> Puzzle:
    """Plays out the moves that the evaluator dismissed, since now and then one is as good.

    It is left until a puzzle is proved, which few candidates are.
    """
    view, best = puzzle.view, puzzle.answers[0]
    rivals = [move for move in view.legal_moves() if move not in puzzle.worths]
    losses = set_against(view, best, rivals, seed)
    found = {move: puzzle.worths[best] - max(loss.points, 0) for move, loss in losses.items()}
    worths = _ranked(puzzle.worths | found)
    right = {*puzzle.answers, *(move for move, loss in losses.items() if not loss.is_wrong)}
    return replace(
        puzzle,
        answers=tuple(move for move in worths if move in right),
        fools=tuple(name for name, solve in _SOLVERS.items() if solve(view) not in right),
        worths=worths,
    )


def _ranked(points: dict[Move, float]) -> dict[Move, float]:
    moves = sorted(points, key=points.__getitem__, reverse=True)
    return {move: round(points[move], 1) + 0 for move in moves}

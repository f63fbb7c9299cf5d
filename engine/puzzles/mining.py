"""Mines puzzles from seeded hands that Master plays against herself."""

from collections.abc import Iterator, Sequence
from itertools import count

from engine.coach.reasons import Contrast, facts_for
from engine.deal import Deal
from engine.hand import Hand
from engine.lab.arena import play_hand
from engine.loretta import Level, Opponent
from engine.moves import Move
from engine.puzzles.proof import REFEREE, Loss, Trial, choose, confirm
from engine.puzzles.puzzle import Confirmation, Puzzle
from engine.puzzles.screening import Candidate, candidates
from engine.puzzles.tempted import TEMPTED
from engine.puzzles.themes import theme_of
from engine.puzzles.variety import Quotas, sort_of
from engine.record import format_record
from engine.rules import Rules
from engine.seats import Seat
from engine.view import SeatView

# A move that the evaluator puts further behind than this is not played out.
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
        hand = play_hand(Hand.start(deal, Rules()), (REFEREE.choose, REFEREE.choose), (0, 0))
        for candidate in _most_wanted(hand, quotas):
            if proof := _prove(candidate, quotas, f"{name} {len(candidate.position.moves)}"):
                puzzle = _puzzle(number, source, candidate, *proof)
                quotas.add(puzzle)
                number += 1
                yield puzzle
                break


def _most_wanted(hand: Hand, quotas: Quotas) -> list[Candidate]:
    def filled(one: Candidate) -> float:
        return quotas.filled(sort_of(one.view, one.favourite, one.lure))

    return [
        one
        for one in sorted(candidates(hand), key=filled)
        if filled(one) < KEEPING_UP or one.seems_to_lose(one.lure) >= CLEAR_LOSS
        if _suits(one.view, one.favourite, one.lure, quotas)
    ]


def _suits(view: SeatView, best: Move, lure: Move, quotas: Quotas) -> bool:
    """There is room for its sort, and a reason to give for its answer."""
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
    view, values, lure = candidate.view, candidate.values, candidate.lure
    answers = tuple(move for move, loss in losses.items() if not loss.is_wrong)
    worth = confirmation.worth(answers[0])
    played_out = {move: worth - loss.points for move, loss in losses.items()}
    loss = confirmation.loss(lure, answers[0])
    # Each set of playouts keeps the lures that it overrates, so their mean is the better figure.
    played_out[lure] = worth - (losses[lure].points + loss.points) / 2
    shift = worth - values[candidate.favourite]
    estimated = {move: value + shift for move, value in values.items() if move not in losses}
    return Puzzle(
        number=number,
        source=source,
        theme=theme_of(view, answers[0], lure),
        record=format_record(candidate.position),
        answers=answers,
        lure=lure,
        fools=tuple(name for name, solve in _SOLVERS.items() if solve(view) not in answers),
        played_out=_ranked(played_out),
        estimated=_ranked(estimated),
        confirmed=Confirmation(len(confirmation.points[lure]), *(round(x, 2) for x in loss)),
    )


def _ranked(points: dict[Move, float]) -> dict[Move, float]:
    ranked = sorted(points, key=points.__getitem__, reverse=True)
    return {move: round(points[move], 1) + 0 for move in ranked}

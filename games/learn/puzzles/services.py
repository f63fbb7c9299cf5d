"""Counts a try, once."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import F

from engine.coach.review import Decision
from engine.coach.review.data import decision_as_data, decision_from_data
from engine.moves import Move
from engine.puzzles import Puzzle
from games.contests.daily import dates
from games.learn.puzzles import levels
from games.learn.puzzles.record import Record
from games.models import Difficulty, FirstTry, Hand, Player, Retry
from games.models.locks import lock_players

AFTER_A_MISS = timedelta(days=1)
TO_MAKE_SURE = timedelta(days=7)


@transaction.atomic
def count_try(player: Player, puzzle: Puzzle, move: Move) -> Move:
    """Returns the move that counts, which is an earlier one if there was one."""
    lock_players(player.pk)
    record = Record.of(player)
    if earlier := record.tries.get(puzzle.number):
        return Move.parse(earlier.move)
    learnt, _ = Difficulty.objects.get_or_create(puzzle=puzzle.number)
    difficulty, is_right = levels.estimate(puzzle) + learnt.shift, move in puzzle.answers
    FirstTry.objects.create(
        player=player,
        puzzle=puzzle.number,
        move=str(move),
        is_right=is_right,
        difficulty=difficulty,
    )
    step = levels.puzzle_step(learnt.tries, len(record.tries))
    Difficulty.objects.filter(puzzle=puzzle.number).update(
        shift=F("shift") - step * levels.surprise(record.level, difficulty, is_right),
        tries=F("tries") + 1,
    )
    return move


@transaction.atomic
def count_retry(player: Player, hand: Hand, decision: Decision, tries_seen: str) -> Move:
    """Counts a try at an error, once. `tries_seen` is how many the page knew of."""
    lock_players(player.pk)
    earlier = player.retries.filter(hand=hand, step=decision.step).first()
    if earlier and not (is_due(earlier) and tries_seen == str(earlier.tries)):
        return Move.parse(earlier.decision["move"])
    columns = {
        "tries": earlier.tries + 1 if earlier else 1,
        "decision": decision_as_data(decision),
        "due_on": _next_due(decision, earlier),
    }
    player.retries.update_or_create(hand=hand, step=decision.step, defaults=columns)
    return decision.move


def is_due(retry: Retry) -> bool:
    return retry.due_on is not None and retry.due_on <= dates.today()


def _next_due(decision: Decision, earlier: Retry | None) -> date | None:
    if decision.grade.is_error:
        return dates.today() + AFTER_A_MISS
    was_missed = earlier and decision_from_data(earlier.decision).grade.is_error
    return dates.today() + TO_MAKE_SURE if was_missed else None

"""A lesson that sets one position and a goal, and judges what the player makes of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from engine.hand import Hand as HandState
from engine.hand import Result
from engine.loretta import Level, Opponent
from engine.moves import Move
from engine.record import parse_record
from engine.seats import Seat
from engine.showdown import Outcome
from games.learn.asks import Ask, Press
from games.seeds import seeds

# The verdicts describe what this very version does.
OPPONENT = Opponent(Level.STANDARD, 1)

_WINS = {"gin": {Outcome.GIN}, "a win": set(Outcome)}


class Verdict(NamedTuple):
    is_met: bool
    why: str


@dataclass(frozen=True, repr=False)
class Exercise:
    start: HandState
    scores: tuple[int, int]
    asks: tuple[Ask, ...]
    """One for each of the player's first decisions."""
    ends_in: str
    """If it is given, the hand is then played out, and must be won in this way."""
    met: str
    missed: Mapping[str, str]
    """For a hand that ends otherwise: by "knocked", "dead" or "else"."""

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Exercise":
        yours, hers = fields.get("scores", (0, 0))
        return Exercise(
            start=_start(fields),
            scores=(yours, hers),
            asks=tuple(map(Ask.read, fields.get("asks", ()))),
            ends_in=fields.get("ends_in", ""),
            met=fields["met"],
            missed=fields.get("missed", {}),
        )

    def ask_at(self, state: HandState) -> Ask | None:
        made = sum(1 for _ in self._decisions(state))
        return self.asks[made] if made < len(self.asks) else None

    def verdict(self, state: HandState) -> Verdict | None:
        """None while the goal can still be met or missed."""
        for ask, (before, move) in zip(self.asks, self._decisions(state), strict=False):
            if (press := Press.of(move)) not in ask.right:
                return Verdict(False, ask.word_on(press, before.view(Seat.YOU)))
        if self.ends_in:
            return self._by_result(state.result) if state.result else None
        return None if self.ask_at(state) else Verdict(True, self.met)

    def _decisions(self, state: HandState) -> Iterator[tuple[HandState, Move]]:
        played = zip(state.positions(), state.moves, strict=False)
        for before, move in islice(played, len(self.start.moves), None):
            if before.table.turn is Seat.YOU:
                yield before, move

    def _by_result(self, result: Result) -> Verdict:
        if result.winner is Seat.YOU and result.outcome in _WINS[self.ends_in]:
            return Verdict(True, self.met)
        how = "knocked" if result.knocker is Seat.YOU else result.outcome.value
        return Verdict(False, self.missed.get(how, self.missed["else"]))


def _start(fields: Mapping[str, Any]) -> HandState:
    """Where the lesson's own record stops, or else so many moves into its teaching deal."""
    if "record" in fields:
        return parse_record(fields["record"])
    positions = seeds()[fields["teaching_deal"]].state.positions()
    return next(islice(positions, fields.get("begins", 0), None))

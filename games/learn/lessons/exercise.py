"""A lesson that sets one position and a goal, and judges what the player makes of it.

A lesson's file has words only for its asks, where the cards are known in advance. Whatever follows
a move, which may be anything, is put into words by `recap`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from engine.coach.hint import Hint
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.moves import Kind, Move
from engine.record import parse_record
from engine.seats import Seat
from engine.showdown import Outcome
from games.learn.lessons.asks import Ask, Press
from games.learn.lessons.recap import Decision, chance_missed, is_win, recap, wait_given_up
from games.study.deals.teaching import teaching_deals

# The verdicts describe what this very version does.
OPPONENT = Opponent(Level.STANDARD, 1)

_WINS = {"gin": {Outcome.GIN}, "a win": set(Outcome)}
_GIVES_UP = "That gives up this lesson’s goal, which Expert no longer thinks worth the wait."
_DIFFERS = "Expert would play otherwise, but this is the move that meets the goal."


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
    missed: str
    """Advice for a hand that is played out and ends otherwise, with no chance passed up."""

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Exercise":
        yours, hers = fields.get("scores", (0, 0))
        return Exercise(
            start=_start(fields),
            scores=(yours, hers),
            asks=tuple(map(Ask.read, fields.get("asks", ()))),
            ends_in=fields.get("ends_in", ""),
            met=fields["met"],
            missed=fields.get("missed", ""),
        )

    def ask_at(self, state: HandState) -> Ask | None:
        made = sum(1 for _ in self._decisions(state))
        return self.asks[made] if made < len(self.asks) else None

    def hint(self, state: HandState, experts: Hint) -> Hint:
        """Expert's hint, unless it goes against the lesson: then one that says why they differ."""
        if ask := self.ask_at(state):
            if Press.of(experts.move) in ask.right:
                return experts
            return Hint(Move.parse(str(ask.right[0])), ask.hint or _DIFFERS)
        kind, card = experts.move
        falls_short = kind is Kind.KNOCK and card and state.view(Seat.FIRST).discard_counts()[card]
        return Hint(experts.move, _GIVES_UP) if falls_short and self.ends_in == "gin" else experts

    def verdict(self, state: HandState) -> Verdict | None:
        """Judges the play so far. None while the goal can still be met or missed."""
        judged = self._judge(state)
        return judged and Verdict(judged.is_met, " ".join([*recap(state), judged.why]))

    def _judge(self, state: HandState) -> Verdict | None:
        decisions = list(self._decisions(state))
        for ask, (before, move) in zip(self.asks, decisions, strict=False):
            if (press := Press.of(move)) not in ask.right:
                return Verdict(False, ask.word_on(press, before.view(Seat.FIRST)))
        if not self.ends_in:
            return Verdict(True, self.met) if len(decisions) >= len(self.asks) else None
        if state.result is None:
            return None
        wanted = _WINS[self.ends_in]
        if is_win(state.result, wanted):
            return Verdict(True, self.met)
        advice = f"{wait_given_up(decisions[-1])} {self.missed}".lstrip()
        return Verdict(False, chance_missed(decisions, wanted) or advice)

    def _decisions(self, state: HandState) -> Iterator[Decision]:
        played = zip(state.positions(), state.moves, strict=False)
        for before, move in islice(played, len(self.start.moves), None):
            if before.table.turn is Seat.FIRST:
                yield before, move


def _start(fields: Mapping[str, Any]) -> HandState:
    """Where the lesson's own record stops, or else so many moves into its teaching deal."""
    if "record" in fields:
        return parse_record(fields["record"])
    positions = teaching_deals()[fields["teaching_deal"]].state.positions()
    return next(islice(positions, fields.get("begins", 0), None))

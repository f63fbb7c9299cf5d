"""A lesson in which Loretta leads the player through stacked hands, one step at a time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.record import parse_record
from games.learn.lessons.asks import Ask

# The steps describe what this very version does.
OPPONENT = Opponent(Level.EASY, 1)


@dataclass(frozen=True)
class Step:
    say: str
    ask: Ask
    then: str
    """What she says once Knock is pressed, in a step that asks for a knock."""
    face: str
    introduces: tuple[str, ...]
    """Words on the table that stay hidden until this step explains them."""

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Step":
        return Step(
            say=fields["say"],
            ask=Ask.read(fields),
            then=fields.get("then", ""),
            face=fields.get("face", "calm"),
            introduces=tuple(fields.get("introduces", ())),
        )


@dataclass(frozen=True, repr=False)
class Script:
    hands: tuple[HandState, ...]
    steps: tuple[Step, ...]

    @staticmethod
    def read(fields: Mapping[str, Any]) -> "Script":
        hands, steps = map(parse_record, fields["hands"]), map(Step.read, fields["steps"])
        return Script(tuple(hands), tuple(steps))

    def step_after(self, done: int) -> Step:
        """Gives the next step, or the last, which another tab may just have finished."""
        return self.steps[min(done, len(self.steps) - 1)]

    def unexplained_after(self, done: int) -> list[str]:
        return [word for step in self.steps[done + 1 :] for word in step.introduces]

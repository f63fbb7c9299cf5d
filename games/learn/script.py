"""The first lesson's hands and steps, read from `seeds/first-lesson.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.conf import settings

from engine.hand import Hand as HandState
from engine.record import parse_record
from games.learn.asks import Ask

SLUG = "first"
TITLE = "The first lesson"


@dataclass(frozen=True)
class Step:
    say: str
    ask: Ask
    then: str
    """What she says once Knock is pressed, in a step that asks for a knock."""
    face: str
    introduces: tuple[str, ...]
    """Words on the table that stay hidden until this step explains them."""


@dataclass(frozen=True, repr=False)
class Script:
    hands: tuple[HandState, ...]
    steps: tuple[Step, ...]

    def step_after(self, done: int) -> Step:
        """Another tab may finish the last one while this request is being answered."""
        return self.steps[min(done, len(self.steps) - 1)]

    def unexplained_at(self, index: int) -> list[str]:
        return [word for step in self.steps[index + 1 :] for word in step.introduces]


@cache
def script() -> Script:
    data = tomllib.loads((settings.SEEDS_DIR / "first-lesson.toml").read_text(encoding="utf-8"))
    return Script(tuple(map(parse_record, data["hands"])), tuple(map(_step, data["steps"])))


def _step(fields: dict[str, Any]) -> Step:
    return Step(
        say=fields["say"],
        ask=Ask.read(fields),
        then=fields.get("then", ""),
        face=fields.get("face", "calm"),
        introduces=tuple(fields.get("introduces", ())),
    )

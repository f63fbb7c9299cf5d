"""The lessons in order, read from `seeds/lessons/`. docs/contributing.md describes the files."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.urls import reverse

from engine.loretta import Level
from engine.puzzles import Theme
from games.learn.lessons.exercise import Exercise
from games.learn.lessons.script import Script

FIRST = "first"


@dataclass(frozen=True)
class GameToWin:
    """A lesson that is passed by winning an ordinary game, however that was started."""

    level: Level
    must_be_unassisted: bool

    @property
    def levels(self) -> list[Level]:
        """The levels at which a win will do: this one, and any stronger."""
        levels = list(Level)
        return levels[levels.index(self.level) :]


@dataclass(frozen=True)
class Lesson:
    number: int
    slug: str
    title: str
    part: str
    idea: str
    goal: str
    teaching_deal: str
    puzzles: Theme | None
    task: Script | Exercise | GameToWin

    def get_absolute_url(self) -> str:
        return reverse("lesson", args=[self.slug])

    @property
    def following(self) -> "Lesson | None":
        return next((lesson for lesson in course().values() if lesson.number > self.number), None)


@cache
def course() -> dict[str, Lesson]:
    lessons = map(_load, sorted((settings.SEEDS_DIR / "lessons").glob("*.toml")))
    return {lesson.slug: lesson for lesson in lessons}


def script() -> Script:
    task = course()[FIRST].task
    assert isinstance(task, Script)
    return task


def _load(path: Path) -> Lesson:
    fields = tomllib.loads(path.read_text(encoding="utf-8"))
    number, _, slug = path.stem.partition("-")
    return Lesson(
        number=int(number),
        slug=slug,
        title=fields["title"],
        part=fields["part"],
        idea=fields["idea"],
        goal=fields["goal"],
        teaching_deal=fields.get("teaching_deal", ""),
        puzzles=Theme(fields["puzzles"]) if "puzzles" in fields else None,
        task=_task(fields),
    )


def _task(fields: Mapping[str, Any]) -> Script | Exercise | GameToWin:
    if "level" in fields:
        return GameToWin(Level(fields["level"]), fields.get("must_be_unassisted", False))
    return Script.read(fields) if "steps" in fields else Exercise.read(fields)

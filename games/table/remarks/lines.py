"""Deals out her lines. Each game has its own order, and uses no line twice."""

import tomllib
from functools import cache
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings


class Remark(NamedTuple):
    face: str = "calm"
    line: str = ""


@cache
def repertoire() -> dict[str, Any]:
    return tomllib.loads((settings.SEEDS_DIR / "remarks.toml").read_text(encoding="utf-8"))


def remark_on(moment: str, game_id: UUID, turn: int | None = 0) -> Remark:
    """The game's line number `turn` for the moment. With none left, she only looks the part."""
    face, lines = repertoire()[moment]["face"], repertoire()[moment]["lines"]
    if turn is None or turn >= len(lines):
        return Remark(face)
    return Remark(face, Random(f"{game_id} {moment}").sample(lines, len(lines))[turn])

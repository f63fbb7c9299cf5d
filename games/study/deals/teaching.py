"""The named deals in `seeds/`: deal records with a Title and a Lesson line."""

import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from django.conf import settings

from engine.deal import Deal
from engine.hand import HandState
from engine.record import parse_record


@dataclass(frozen=True)
class TeachingDeal:
    slug: str
    title: str
    lesson: str
    state: HandState


@cache
def teaching_deals() -> dict[str, TeachingDeal]:
    """Reads the teaching deals, by slug, in the order of the files' numbers."""
    loaded = map(_load, sorted(settings.SEEDS_DIR.glob("*.txt")))
    return {seed.slug: seed for seed in loaded}


def teaching_deal_in(state: HandState) -> TeachingDeal | None:
    """The teaching deal that is being played. From the other seat, its advice does not apply."""
    for seed in teaching_deals().values():
        if state.table.rules == seed.state.table.rules:
            if state.deal == seed.state.deal:
                return seed
            if state.deal == _swapped(seed.slug):
                return replace(seed, lesson="")
    return None


@cache
def _swapped(slug: str) -> Deal:
    return teaching_deals()[slug].state.deal.swapped()


def _load(path: Path) -> TeachingDeal:
    text = path.read_text(encoding="utf-8")
    notes = dict(re.findall(r"^(Title|Lesson): (.+)$", text, re.MULTILINE))
    return TeachingDeal(
        path.stem.partition("-")[2], notes["Title"], notes["Lesson"], parse_record(text)
    )

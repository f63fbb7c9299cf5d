"""Takes a reason apart. Every word of it must belong to a claim, and every claim is checked."""

import re
from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from engine.cards import Card, Cards
from engine.melds import deadwood
from engine.moves import Kind
from tests.engine.coach.checker.claims import ASIDES, FACTS, OPENINGS, Some
from tests.engine.coach.checker.scene import Scene, pairs_within

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = rf"{CARD}(?:(?:, | or | and ){CARD})*"
SLOTS = {
    "a": CARD,
    "b": CARD,
    "it": rf"the {CARD}|it also|it",
    "n": r"\d+|none|nothing|no",
    "cards": CARDS,
    "some": rf"the {CARDS}|\d+ live cards?",
    "past": rf"the {CARDS}|a card (?:near|like) it|two cards|what",
}
NO_FACT = "No one fact settles this."


class Flaw(StrEnum):
    FALSE = "Contradicted"
    EQUAL = "Equally true"
    BACKWARDS = "Argues the other way"
    SILENT = "Exception unsaid"
    NO_REASON = "No reason"


class Verdict(NamedTuple):
    flaws: set[Flaw]
    claims: set[str]


def verdict_on(reason: str, scene: Scene, *, from_memory: bool = False) -> Verdict:
    if reason.startswith(NO_FACT):
        return Verdict({Flaw.NO_REASON}, set())
    flaws, claims = set(), set()
    for claim, details, names_its_cards in _claims_in(reason, scene):
        claims.add(claim)
        found = (FACTS | OPENINGS | ASIDES)[claim](scene, *details)
        is_true, edge = found if isinstance(found, tuple) else (found, 1)
        if not (is_true and names_its_cards):
            flaws.add(Flaw.FALSE)
        elif edge <= 0:
            flaws.add(Flaw.BACKWARDS if edge else Flaw.EQUAL)
    if not claims & FACTS.keys():
        flaws.add(Flaw.NO_REASON)
    if from_memory and _cards_in(reason) & _hidden_from_memory(scene):
        flaws.add(Flaw.FALSE)
    if _looks_wrong(scene) and not re.search(
        "guide|rule|may pay|still a meld|instead\\.|near both|no longer", reason
    ):
        flaws.add(Flaw.SILENT)
    return Verdict(flaws, claims)


def _looks_wrong(s: Scene) -> bool:
    """Whether the advice goes against the guide, or seems to."""
    match s.advised.kind, s.other and s.other.kind:
        case Kind.TAKE, _:
            return s.after > 0 and not pairs_within(s.a, s.cards)
        case _, Kind.TAKE:
            return deadwood(s.cards.plus(s.a)) <= s.before and s.table.pile_draws < 12
        case Kind.DISCARD, Kind.DISCARD:
            return s.stock > 2 and (s.a not in s.shown.loose or bool(s.near(s.a)))
        case Kind.KNOCK, Kind.DISCARD:
            return s.knock_count() > 0 and s.guide_waits()
        case Kind.DISCARD, Kind.KNOCK:
            if s.guide_waits():
                return bool(s.exceptions())
            return not (s.knock_count() >= 8 and len(s.hers) >= 2)
    return False


def _hidden_from_memory(scene: Scene) -> Cards:
    return Cards.of(scene.table.pile[:-1]) | scene.hers


def _claims_in(reason: str, scene: Scene) -> Iterator[tuple[str, list[Any], bool]]:
    assert reason.endswith("."), reason
    for sentence in reason[:-1].split(". "):
        rest = sentence[0].lower() + sentence[1:]
        while opening := _find(OPENINGS, rest, re.Pattern.match):
            yield _read(*opening, scene)
            rest = rest[opening[1].end() :]
        found = _find(FACTS | ASIDES, rest, re.Pattern.fullmatch)
        assert found, f"No claim reads {rest!r}, in: {reason}"
        yield _read(*found, scene)


def _find(
    claims: Mapping[str, object], text: str, fits: Callable[..., re.Match[str] | None]
) -> tuple[str, re.Match[str]] | None:
    return next(((c, match) for c in claims if (match := fits(_pattern(c), text))), None)


@cache
def _pattern(claim: str) -> re.Pattern[str]:
    def group(slot: re.Match[str]) -> str:
        return f"(?P<{slot[1]}_{slot.start()}>{SLOTS[slot[1]]})"

    return re.compile(re.sub(r"<(\w+)>", group, claim))


def _read(claim: str, match: re.Match[str], scene: Scene) -> tuple[str, list[Any], bool]:
    """The claim, its details, and whether it names the scene's two cards where it should."""
    slots = {at: name.partition("_")[0] for name, at in match.re.groupindex.items()}
    details, names_its_cards = [], True
    for at, text in enumerate(match.groups(), start=1):
        slot = slots.get(at, "")
        if slot in ("a", "b", "it"):
            card = scene.b if slot == "b" else scene.a
            names_its_cards &= not _cards_in(text).minus(card)
        else:
            details.append(text and _meaning(slot, text))
    return claim, details, names_its_cards


def _meaning(slot: str, text: str) -> object:
    cards, digits = _cards_in(text), text.split()[0]
    if slot == "n":
        return int(text) if text.isdigit() else 0
    if slot in ("some", "past"):
        number = int(digits) if digits.isdigit() else None
        return Some(cards, len(cards)) if cards else Some(None, number)
    return cards if slot == "cards" else text


def _cards_in(text: str) -> Cards:
    return Cards.of({Card.parse(label) for label in re.findall(CARD, text)})

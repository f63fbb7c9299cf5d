"""The six fields that set out a deal, and how to tell each one's words from the text around it."""

import re
from dataclasses import dataclass, field

from engine.cards import PACK, split_cards
from engine.record.write import HIDDEN
from engine.rules import HAND_SIZE, STOCK_SIZE

CARD_FIELDS = {"you": HAND_SIZE, "loretta": HAND_SIZE, "upcard": 1, "stock": STOCK_SIZE}
DEAL_FIELDS = ("rules", "dealer", *CARD_FIELDS)

_CODES = frozenset(map(str, PACK))
_SWITCHES = {"yes": "on", "true": "on", "no": "off", "false": "off"}
_RULE_WORDS = {"oklahoma", "big", "gin", "target", "on", "off", *_SWITCHES}
_SIZES = {"rules": 7, "dealer": 1, **CARD_FIELDS}
_VERB = re.compile(r"\b(?:take|discard|knock|stock)", re.IGNORECASE)
# A speaker's name, a time, or a number in a list.
_LEAD = re.compile(r"^(?:.{0,60}(?:\w:(?!\d)|>|\d:\d\d\]?)|\d{1,4}[.)])")
_ASIDE = re.compile(r"\([^()]{0,80}\)")


@dataclass
class Field:
    """A field's words, growing by the lines that it was wrapped onto."""

    name: str
    line: int
    has_colon: bool
    words: list[str] = field(default_factory=list)
    fitting: list[str] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return len(self.fitting) >= _SIZES[self.name]

    @property
    def text(self) -> str:
        """The field's value. Stray words among a full set of cards are dropped as comments."""
        is_exact = self.name in CARD_FIELDS and len(self.fitting) == _SIZES[self.name]
        return " ".join(self.fitting if is_exact else self.words)

    def extend(self, text: str) -> str:
        """Takes words until the field is whole, and returns any text that follows them."""
        for word in _words(self.name, text):
            if self.is_whole and self.name != "rules" and not self._is_one_too_many(word):
                break
            self.words.append(word)
            if _fits(self.name, word):
                self.fitting.append(word)
        return _after_cards(text, self.fitting) if self.name in CARD_FIELDS else ""

    def continuation(self, text: str) -> str:
        """The part of a later line that belongs to this field, if any does."""
        text = text if self.name == "rules" and self.is_like(text) else _LEAD.sub("", text)
        return text if not self.is_whole and self.is_like(text) else ""

    def has_room_for(self, text: str) -> bool:
        return 0 < len(self.fitting) <= _SIZES[self.name] - len(_words(self.name, text))

    def is_like(self, text: str) -> bool:
        """Whether a text is mostly this field's words. A misspelt one is kept, to be named."""
        words = _words(self.name, _VERB.split(text, maxsplit=1)[0])
        fitting = sum(_fits(self.name, word) for word in words)
        is_mostly_so = fitting > 0 and fitting * 2 >= len(words)
        return is_mostly_so or (bool(words) and words[0].lower() == HIDDEN)

    def _is_one_too_many(self, word: str) -> bool:
        return self.name in CARD_FIELDS and _fits(self.name, word)


def _words(name: str, text: str) -> list[str]:
    if name in CARD_FIELDS:
        return split_cards(text)
    words = re.findall(r"\w+(?:'s)?", _ASIDE.sub("", text) or text)
    return (
        [_SWITCHES.get(word.lower(), word.lower()) for word in words] if name == "rules" else words
    )


def _fits(name: str, word: str) -> bool:
    if name == "rules":
        return word in _RULE_WORDS or word.isdigit()
    return word.lower() in ("you", "loretta") if name == "dealer" else word in _CODES


def _after_cards(text: str, cards: list[str]) -> str:
    return text.partition(cards[-1])[2] if cards else ""

"""Finds a record's fields in text that mail, chat or an editor has been at."""

import codecs
import re
import unicodedata
from collections.abc import Callable

from engine.cards import is_card, split_words
from engine.errors import UnreadableError
from engine.record.write import FORMAT
from engine.rules import HAND_SIZE, STOCK_SIZE

MAX_BYTES = 64 * 1024
CARD_FIELDS = {"you": HAND_SIZE, "loretta": HAND_SIZE, "upcard": 1, "stock": STOCK_SIZE}

_HEADER = re.compile(r"gin\s+rummy\s+deal[\s,]*format\s+(\d{1,9})", re.IGNORECASE)
_FIELD = re.compile(r"([^\W\d][\w '’-]{0,40}):(.*)")
_RUN_ON_FIELD = re.compile(r" (?=[A-Za-z]+: )")
_DASHES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")
_MOVE_WORDS = {"pass", "take", "stock", "discard", "knock", "big-gin", "big-", "big", "gin"}
_RULE_WORDS = {"oklahoma", "big", "gin", "big-gin", "target", "on", "off"}
_VOCABULARY: dict[str, Callable[[str], bool]] = {
    "rules": lambda word: word in _RULE_WORDS or word.isdigit(),
    "dealer": lambda word: word in ("you", "loretta"),
    "moves": lambda word: word in _MOVE_WORDS or is_card(word),
    **dict.fromkeys(CARD_FIELDS, is_card),
}

Fields = dict[str, str]


def decode(data: bytes) -> str:
    """A file's text, in any encoding that Notepad or a mail program saves."""
    _check_size(len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def find_records(text: str) -> list[Fields]:
    """The fields of each record in the text, by lower-case name."""
    _check_size(len(text.encode(errors="replace")))
    _, *parts = _HEADER.split(_tidy(text))
    if not parts:
        raise UnreadableError(
            f'No deal found. A record begins with the line "Gin Rummy deal, format {FORMAT}".'
        )
    for number in parts[::2]:
        if int(number) != FORMAT:
            raise UnreadableError(f"This record is format {number}; only {FORMAT} can be read.")
    records = [_fields(body) for body in parts[1::2]]
    # A mail's subject may repeat the first line, with no deal under it.
    return [fields for fields in records if "stock" in fields] or [max(records, key=len)]


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableError("That is over 64 KiB, far more than a deal record.")


def _tidy(text: str) -> str:
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    lines = unicodedata.normalize("NFKC", visible).translate(_DASHES).splitlines()
    return "\n".join(" ".join(line.split()).lstrip("> ") for line in lines)


class _Field:
    """A `Name: value` line, growing by the lines that it was wrapped onto."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text, self.words = name, text, _words(text)

    def extend(self, line: str) -> None:
        self.text += line if self.text.endswith("-") else f" {line}"
        self.words += _words(line)

    def runs_on_to(self, line: str, after_gap: bool) -> bool:
        """Whether a line is the rest of this field, rather than the text below a record."""
        words = _words(line)
        share = _share_fitting(self.name, words)
        if self._is_unfinished():
            # A misspelt word stays in the field, so that the refusal can name it.
            more_moves_promised = self.name == "moves" and self.text.endswith(",")
            return share >= 0.5 or (more_moves_promised and not after_gap)
        if self.name == "moves":
            return share == 1 and not is_card(words[0])
        return share == 1 and not after_gap

    def _is_unfinished(self) -> bool:
        if self.name in CARD_FIELDS:
            return len(self.words) < CARD_FIELDS[self.name]
        if self.name == "moves" and self.words:
            return self.text.endswith(",") or self.words[-1] in ("discard", "knock", "big", "big-")
        return self.name == "rules" or not self.words


def _fields(body: str) -> Fields:
    found: dict[str, _Field] = {}
    for field in _known_fields(body):
        first = found.setdefault(field.name, field)
        # A later line of the same name is chat ("You: well played") unless it could be the field.
        if field.words != first.words and _share_fitting(field.name, field.words) == 1:
            raise UnreadableError(f"There are two different {field.name.title()} lines.")
    return {name: field.text for name, field in found.items()}


def _known_fields(body: str) -> list[_Field]:
    first, _, rest = body.partition("\n")
    # Some chat programs run every line on after the first.
    lines = [*_RUN_ON_FIELD.split(first), *rest.split("\n")]
    fields: list[_Field] = []
    is_open = after_gap = False
    for line in lines:
        if match := _FIELD.fullmatch(line):
            name = match[1].strip().lower()
            if is_open := name in _VOCABULARY:
                fields.append(_Field(name, match[2]))
        elif line and (is_open := is_open and fields[-1].runs_on_to(line, after_gap)):
            fields[-1].extend(line)
        after_gap = not line
    return fields


def _share_fitting(name: str, words: list[str]) -> float:
    return sum(map(_VOCABULARY[name], words)) / len(words) if words else 0


def _words(text: str) -> list[str]:
    return split_words(text.lower())

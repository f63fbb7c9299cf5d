"""The part of a long text that holds its record, for a reader that has little time."""

import re

from engine.errors import TooLongError
from engine.record.phrases import MOVE_WORDS

# A record of a usual hand has about 200.
MAX_WORDS = 1000

_HEADER = re.compile(r"gin.{1,30}?rummy.{1,30}?deal", re.IGNORECASE | re.DOTALL)
# Room for a speaker's name, or the label of a mail's subject.
_LEAD = 80
# Long words, symbols and runs of punctuation count as several, since they take as long.
_WORD = r"[ \r\n]*+(?>[^\w\x00-\x7f]|[^\w \r\n]{0,2} ?\d{0,2}[^\W\d]{0,10})"
_WORDS = re.compile(f"(?:{_WORD}){{{MAX_WORDS}}}")
_TELLING = re.compile(rf"\b(?:{'|'.join(MOVE_WORDS)})\b", re.IGNORECASE)


def excerpt(text: str) -> str:
    """Cuts a text down to its record. No move is left out, and lines keep their numbers."""
    if _end(text, 0) == len(text):
        return text
    header = _HEADER.search(text)
    start = max(header.start() - _LEAD, text.rfind("\n", 0, header.start()), 0) if header else 0
    end = _end(text, start)
    if _TELLING.search(text, end):
        raise TooLongError(f"The record and its moves run to more than {MAX_WORDS:,} words.")
    return "\n" * text.count("\n", 0, start) + text[start:end]


def _end(text: str, start: int) -> int:
    words = _WORDS.match(text, start)
    return words.end() if words else start

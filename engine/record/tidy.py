"""Undoes what mail, chat, forums and editors do to text, and remembers each line's number."""

import html
import quopri
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.notation import plain, respell

_QUOTED_PRINTABLE = re.compile(r"[^=\s] ?=\r?$|=(?:20|09|0A|0D|A0|C2=|E2=|EF=|F0=)", re.MULTILINE)
_TAGS = "a|b|i|u|em|strong|span|font|code|tt|color|size|url|quote|spoiler|list|ul|ol|table"
_MARKUP = re.compile(
    rf"[<\[]/?(?:{_TAGS})(?:[ =][^<>\[\]]{{0,400}})?[>\]]"  # HTML and BBCode
    r"|\x1b\[[0-9;]{0,20}m|\x03[0-9]{0,2}"  # a terminal's colours, and IRC's
    r"|\\(?:b|i|ul|cf|fs?)[0-9]{0,3}\b"  # RTF
    r"| [0-9]{1,2}:[0-9]{2}(?: ?[ap]m)?$"  # the time after a chat message
    r"|\bhttps?://[!#-;=?-\[\]-~]+",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"</?(?:br|p|div|li|tr|pre|blockquote|h[1-6])(?: [^<>]{0,400})?/?>"
    r"|\\(?:par\b|line\b|r|n)|¶"  # RTF, JSON, a word processor's marks
    r"|(?=\[[0-9/., -]{0,14}[0-9]{1,2}:[0-9]{2})",  # the next chat message's time
    re.IGNORECASE,
)
_CELL = re.compile(r"</?t[dh](?: [^<>]{0,400})?>|\\?\t|\\t", re.IGNORECASE)
_EMPHASIS = str.maketrans("*_`~", "    ")
_RUN_ON = re.compile(r"(?<=\w)(?=(?:Rules|Dealer|You|Loretta|Upcard|Stock|Moves|Level|Title):)")
_WORDS = """rummy deal format rules oklahoma big gin target off on 100 150 250 dealer you loretta
    upcard stock moves pass take discard knock"""
_WHOLE_WORD = re.compile("|".join([*_WORDS.split(), "10[cdhs]?"]), re.IGNORECASE)


class TextLine(NamedTuple):
    number: int
    """In the text as it was given. A line that had been run together shares it with others."""
    text: str


def tidy(text: str) -> list[TextLine]:
    """The lines that hold anything, undecorated, with every card spelt as its code."""
    given = text.splitlines()
    numbered = _unquoted(given) if _QUOTED_PRINTABLE.search(text) else enumerate(given, start=1)
    lines = [
        TextLine(number, part)
        for number, line in numbered
        if line.strip()
        for part in _undecorated(line)
        if part
    ]
    # All at once, since a line may end between a rank and its suit.
    texts = respell("\n".join(_mended(line.text for line in lines))).split("\n")
    return [
        TextLine(line.number, " ".join(text.split()))
        for line, text in zip(lines, texts, strict=False)
    ]


def _unquoted(lines: list[str]) -> Iterator[TextLine]:
    """Reads quoted-printable mail, where a line that ends in = goes on."""
    parts: list[str] = []
    for number, text in enumerate([*lines, ""], start=1):
        if not (parts or text.strip()):
            continue
        parts.append((re.sub(r"^(> ?)+", "", text) if parts else text).removesuffix("="))
        if not text.endswith("="):
            data = quopri.decodestring("".join(parts).encode(errors="replace"))
            for part in data.decode(errors="replace").splitlines():
                yield TextLine(number - len(parts) + 1, part)
            parts = []


def _undecorated(text: str) -> Iterator[str]:
    for part in _BREAK.split(re.sub(r"\\u([0-9a-f]{4})", r"&#x\1;", text)):
        # A number too long for an entity is also too long for `unescape`.
        part = html.unescape(re.sub(r"&#(?=[0-9]{9})", "", _MARKUP.sub("", part)))
        part = _CELL.sub(" | ", plain(part)).translate(_EMPHASIS)
        yield " ".join(_RUN_ON.sub(" ", part).split()).lstrip("> ")


def _mended(texts: Iterable[str]) -> list[str]:
    """Joins again those of a record's words that were cut in two at a line's end."""
    mended = [""]
    for text in texts:
        before, _, start = mended[-1].rpartition(" ")
        start = start.removesuffix("-")
        end = re.split(r"\W", text, maxsplit=1)[0]
        if start and end and _WHOLE_WORD.fullmatch(start + end):
            mended[-1], text = before, start + text
        mended.append(text)
    return mended[1:]

"""Cuts lines at a record's labels, wherever they stand and whether or not they kept their colon."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.record.tidy import TextLine

FACTS = frozenset({"level", "score", "fingerprint", "salt", "link"})
_REMARKS = {
    *("subject", "note", "notes", "comment", "comments", "hint", "tip", "advice", "analysis"),
    *("best", "alternative", "variation", "question", "answer", "result", "theme"),
}
# All but the facts say something about the hand, in words that may well be those of moves.
NOTES = FACTS | _REMARKS | {"title", "lesson"}
_FIELDS = r"rules|dealer|your?|loretta(?:'s)?|up[ -]?card|stock|moves"
_CARD = r"\W{1,12}(?-i:[2-9ATJQK][CDHS])\b"
_LABEL = re.compile(
    rf"""
    \b(?P<marked>{_FIELDS}|{"|".join(sorted(NOTES))})
        (?:\ hand|\ cards|\ pile)?(?:\ ?\([^()]{{0,30}}\))?["' ]{{0,3}}[:=]
    | \b(?P<bare>
        (?:you|loretta|stock)(?=(?:{_CARD}){{3}}) | upcard(?={_CARD})
        | dealer(?=\W{{1,6}}(?:you|loretta)\b) | rules(?=\W{{1,6}}(?:oklahoma|big|target))
        | level(?=\W{{1,6}}\w{{1,10}}\W{{0,6}}$)
    )
    | ^[\W\d]{{0,10}}(?P<heading>
        moves(?=\W{{1,6}}(?:take|took|pass|draw|drew|you|loretta|1)) | (?:{_FIELDS})(?=\W{{0,10}}$)
    )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_NAMES = {"your": "you", "lorettas": "loretta"}


class Piece(NamedTuple):
    """A label and what follows it on its line, or a stretch of a line with no label."""

    line: int
    text: str
    name: str = ""
    label: str = ""
    """As it was written."""

    @property
    def has_colon(self) -> bool:
        return self.label.endswith((":", "="))

    @property
    def whole(self) -> str:
        """As plain text. Without its colon, "Stock: thin" is not a draw and then a comment."""
        label = self.label.rstrip(":=") if self.name == "stock" else self.label
        return f"{label} {self.text}".strip()


def cut(line: TextLine) -> Iterator[Piece]:
    name, label, start = "", "", 0
    move = re.search(r"\b(?:take|pass|stock|discard|knock)\b", line.text, re.IGNORECASE)
    for match in _LABEL.finditer(line.text):
        word = re.sub(r"\W", "", match[str(match.lastgroup)].lower())
        # A remark among moves is a comment on one of them, and more may follow it.
        if word in _REMARKS and name not in NOTES and move and move.start() < match.start():
            continue
        if label or line.text[: match.start()].strip():
            yield Piece(line.number, line.text[start : match.start()].strip(), name, label)
        name, label, start = _NAMES.get(word, word), match[0], match.end()
    yield Piece(line.number, line.text[start:].strip(), name, label)

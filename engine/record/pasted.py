"""Finds the records in text that mail, chat or an editor has been at."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from charset_normalizer import from_bytes

from engine.errors import NoDealError, UnreadableError
from engine.record.draft import Draft
from engine.record.fields import CARD_FIELDS
from engine.record.labels import Piece, cut
from engine.record.tidy import TextLine, tidy
from engine.record.write import FORMAT
from engine.record.written import find_moves

MAX_BYTES = 64 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]

_HEADER = re.compile(
    r"gin\W{1,4}rummy\W{1,4}deal\W{0,6}format\W{0,4}(\d{1,9})(?!\.?\d)", re.IGNORECASE
)

Fields = dict[str, str]


def file_text(data: bytes) -> str:
    """Reads a file's bytes as text, in whichever of `ENCODINGS` suits them best."""
    check_size(data)
    # Rows of suit symbols look like noise to the library, so it judges only the opening.
    match = from_bytes(data, steps=1, chunk_size=64, cp_isolation=ENCODINGS).best()
    if match is None:
        raise UnreadableError("That file is not text in UTF-8, UTF-16 or Windows-1252.")
    return str(match)


# A text's hand and its notes are asked for one after the other, and a long one is slow to read.
@lru_cache(maxsize=2)
def find_drafts(text: str) -> list[Draft]:
    check_size(text)
    above, *bodies = _cut_at_headers(tidy(text))
    if not bodies:
        raise NoDealError(
            f'No deal found. A record begins with the line "Gin Rummy deal, format {FORMAT}".'
        )
    drafts = [Draft()]
    for pieces in bodies:
        # A mail's subject may repeat the first line, with no deal under it.
        if "stock" in drafts[-1].fields and {"upcard", "stock"} <= {piece.name for piece in pieces}:
            drafts.append(Draft())
        for piece in pieces:
            drafts[-1].add(piece)
    _check_no_moves_above(above, drafts[0])
    return drafts


def find_records(text: str) -> list[Fields]:
    """The fields and notes of each record in the text, by lower-case name."""
    return [
        {
            **draft.notes,
            **{name: field.text for name, field in draft.fields.items()},
            "moves": ", ".join(written.text for written in draft.moves() if written.is_plain),
        }
        for draft in find_drafts(text)
    ]


def check_size(text: str | bytes) -> None:
    if len(text if isinstance(text, bytes) else text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableError("That is over 64 KiB, far more than a deal record.")


def _cut_at_headers(lines: list[TextLine]) -> Iterator[list[Piece]]:
    """The text above the first header, then that under each one."""
    text, numbers = "\n".join(line.text for line in lines), [line.number for line in lines] or [1]
    start, index, speaker = 0, 0, ""
    for header in chain(_HEADER.finditer(text), [None]):
        texts = text[start : header.start() if header else None].split("\n")
        body = (
            TextLine(numbers[at], _without(speaker, part)) for at, part in enumerate(texts, index)
        )
        yield [piece for line in body for piece in cut(line)]
        if header:
            if int(header[1]) != FORMAT:
                raise UnreadableError(
                    f"This record is format {header[1]}; only {FORMAT} can be read."
                )
            start, index = header.end(), index + len(texts) - 1 + header[0].count("\n")
            speaker = _speaker(texts[-1])


def _speaker(before_header: str) -> str:
    """A name that a chat program may put on every line, with no punctuation to set it off."""
    match = re.fullmatch(r"[\W\d]{0,30}([^\W\d][\w .'-]{0,40}) ", before_header)
    return match[1] if match and match[1].lower() not in (*CARD_FIELDS, "take", "pass") else ""


def _without(speaker: str, text: str) -> str:
    lead, name, rest = text.partition(f"{speaker} ")
    return rest if speaker and name and not re.search(r"[^\W\d]", lead) else text


def _check_no_moves_above(above: list[Piece], draft: Draft) -> None:
    for piece in above:
        moves = find_moves([TextLine(piece.line, piece.text)], is_labelled=True)
        if piece.name == "moves" and any(written.move for written in moves):
            if any(written.is_plain for written in draft.moves()):
                return
            raise UnreadableError(f"Line {piece.line}: Put the Moves line under the deal.")

"""Reads the notes of a pasted deal record, and carries it in an address."""

import re

from django.core import signing
from django.http import Http404

from engine.hand import HandState
from engine.loretta import Level
from engine.record import find_records, format_record, parse_record
from engine.record.excerpt import excerpt
from games.table.records import NO_LEVEL

_SALT = "opened deal"
_BETWEEN_PEOPLE = re.compile(r"between\W+two\W+people|\bOpponent\W{0,3}:")
# Most of a long record, and slow to read.
_MOVES = re.compile(r"^Moves: [\w, -]{1000,}\r?$", re.MULTILINE)


def level_in(text: str, *, quickly: bool = False) -> Level:
    """The level that a record's Level line names. Standard, if it names none of Loretta's."""
    text = _MOVES.sub("", text)
    notes = find_records(excerpt(text) if quickly else text)[0]
    words = re.findall("[a-z]+", notes.get("level", "").lower())
    return next((level for level in Level if level in words[:1]), Level.STANDARD)


def is_between_people(text: str) -> bool:
    """Whether a record's other seat, which the format calls Loretta, was a person's."""
    return bool(_BETWEEN_PEOPLE.search(text))


def pack(state: HandState, level: Level = Level.STANDARD, *, between_people: bool = False) -> str:
    """Packs an opened deal for its page's address, so that viewing one stores nothing."""
    record = format_record(state, {"Level": NO_LEVEL if between_people else level})
    return signing.Signer(salt=_SALT).sign_object(record, compress=True)


def unpack(code: str) -> HandState:
    return parse_record(packed_record(code))


def packed_record(code: str) -> str:
    try:
        return str(signing.Signer(salt=_SALT).unsign_object(code))
    except signing.BadSignature:
        raise Http404 from None

"""Deal records on their way out of the site, and on their way in."""

import re

from django.core import signing
from django.http import Http404

from engine.hand import Hand as HandState
from engine.loretta import Level
from engine.record import find_records, format_record, format_view, parse_record
from engine.record.excerpt import excerpt
from engine.seats import Seat
from games.models import Chair
from games.models.modes import Aid
from games.play.aids import check_allowed
from games.play.queries import Sitting

_SALT = "opened deal"
_NO_LEVEL = "none, between two people"
_BETWEEN_PEOPLE = re.compile(r"between\W+two\W+people|\bOpponent\W{0,3}:")
# Most of a long record, and slow to read.
_MOVES = re.compile(r"^Moves: [\w, -]{1000,}\r?$", re.MULTILINE)


def record_of(sitting: Sitting, link: str = "", *, with_names: bool = False) -> str:
    """The whole deal once it may be known, and until then only what you have seen.

    A record that is to be passed on names nobody. Only a player's own export is `with_names`.
    """
    hand, state, you = sitting.hand, sitting.state, sitting.chair
    if state.result is None:
        check_allowed(sitting.game, Aid.RECORD, "The record")
    notes = {
        "Level": you.other.level or _NO_LEVEL,
        **(_names(you) if with_names and not you.other.level else {}),
        "Score": "you {}, Loretta {}".format(*sitting.scores),
        "Fingerprint": sitting.fingerprint,
        "Deck order": "the other seat’s ten first" if sitting.seat is Seat.SECOND else "",
    }
    if not sitting.may_show_deck:
        return format_view(sitting.view(), {**notes, "Link": link})
    return format_record(state, {**notes, "Salt": hand.salt, "Link": link})


def _names(you: Chair) -> dict[str, str]:
    """The format calls the seats You and Loretta, whoever sat in them."""
    return {"Player": str(you), "Opponent": str(you.other)}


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
    """An opened deal travels in its page's address, so that viewing one stores nothing."""
    record = format_record(state, {"Level": _NO_LEVEL if between_people else level})
    return signing.Signer(salt=_SALT).sign_object(record, compress=True)


def unpack(code: str) -> HandState:
    return parse_record(packed_record(code))


def packed_record(code: str) -> str:
    try:
        return str(signing.Signer(salt=_SALT).unsign_object(code))
    except signing.BadSignature:
        raise Http404 from None

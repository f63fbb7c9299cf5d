"""Deal records on their way out of the site, and on their way in."""

from django.core import signing
from django.http import Http404

from engine.hand import Hand as HandState
from engine.record import format_record, format_view, parse_record
from games.play.queries import Sitting

_SALT = "opened deal"


def record_of(sitting: Sitting, link: str = "") -> str:
    """The whole deal once it may be known, and until then only what you have seen."""
    hand, state = sitting.hand, sitting.state
    notes = {
        "Level": hand.game.level,
        "Score": f"you {hand.your_score}, Loretta {hand.her_score}",
        "Fingerprint": sitting.fingerprint,
    }
    if not sitting.may_show_deck:
        return format_view(sitting.view(), {**notes, "Link": link})
    return format_record(state, {**notes, "Salt": hand.salt, "Link": link})


def pack(state: HandState) -> str:
    """An opened deal travels in its page's address, so that viewing one stores nothing."""
    return signing.Signer(salt=_SALT).sign_object(format_record(state), compress=True)


def unpack(code: str) -> HandState:
    try:
        return parse_record(signing.Signer(salt=_SALT).unsign_object(code))
    except signing.BadSignature:
        raise Http404 from None

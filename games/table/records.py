"""Writes a stored hand as a deal record."""

from engine.record import format_record, format_view
from engine.seats import Seat
from games.models import Chair
from games.table.game_kind import Aid, check_allowed
from games.table.pov import HandPov

NO_LEVEL = "none, between two people"


def record_of(pov: HandPov, link: str = "", *, with_names: bool = False) -> str:
    """Writes the whole deal once it may be known, and until then only what the seat has seen.

    A record that is to be passed on names nobody. Only a player's own export is `with_names`.
    """
    hand, state, you = pov.hand, pov.as_first_seat(), pov.chair
    if state.result is None:
        check_allowed(pov.game, Aid.RECORD, "The record")
    notes = {
        "Level": you.other.level or NO_LEVEL,
        **(_names(you) if with_names and not you.other.level else {}),
        "Score": "you {}, Loretta {}".format(*hand.scores_for(pov.seat)),
        "Fingerprint": pov.fingerprint,
        "Deck order": "the other seat’s ten first" if pov.seat is Seat.SECOND else "",
    }
    if not pov.may_show_deck:
        return format_view(state.view(Seat.FIRST), {**notes, "Link": link})
    return format_record(state, {**notes, "Salt": hand.salt, "Link": link})


def _names(you: Chair) -> dict[str, str]:
    """Names both players, since the format calls any seats You and Loretta."""
    return {"Player": str(you), "Opponent": str(you.other)}

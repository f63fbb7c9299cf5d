"""Table talk: fixed phrases, so that there is nothing to moderate."""

from datetime import timedelta

from engine.errors import IllegalError, UnreadableError
from games.friends.presence import notify_seats
from games.models import Chair
from games.models.moderation import has_blocked
from games.support.limits import count_use
from games.table.settings.options import settings_of

PHRASES = {
    "hello": "Hello!",
    "luck": "Good luck!",
    "nice": "Nicely played.",
    "close": "That was close!",
    "moment": "One moment, please.",
    "thanks": "Thank you.",
    "later": "I must go. Back later!",
    "good-game": "Good game!",
}
PHRASES_A_MINUTE = 6


def say(chair: Chair, key: str) -> str:
    if key not in PHRASES:
        raise UnreadableError("Table talk is one of the fixed phrases.")
    if count_use(f"phrases:{chair.pk}", PHRASES_A_MINUTE, timedelta(minutes=1)):
        raise IllegalError(f"That is {PHRASES_A_MINUTE} phrases in a minute. Please wait a little.")
    Chair.objects.filter(pk=chair.pk).update(said=key)
    notify_seats(chair.game)
    return PHRASES[key]


def hear(chair: Chair) -> str:
    """What the other seat last said, once. It keeps for a player who is away."""
    other = chair.other
    if not other.said:
        return ""
    Chair.objects.filter(pk=other.pk, said=other.said).update(said="")
    is_wanted = is_listening(chair) and not has_blocked(chair.player_id, other.player_id)
    return PHRASES.get(other.said, "") if is_wanted else ""


def is_listening(chair: Chair) -> bool:
    return settings_of(chair.player)["table-talk"] == "on"

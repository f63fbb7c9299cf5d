"""A tournament's notices, each of which replaces the last, and the lines of its log."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone

from games.models import Entrant, Game, Player, Topic, Tournament
from games.models.game import Pace
from games.people.notices import sending

EVENING = timedelta(hours=12)


def tell(
    tournament: Tournament, players: Iterable[int | None], text: str, until: datetime | None = None
) -> None:
    """Tells players, by their ids. A walk-in has none, and is passed over.

    What is said during an evening goes with it, and would be stale in a mail.
    """
    is_tonight = tournament.pace == Pace.LIVE and tournament.round > 0
    sending.notify(
        [player for player in players if player],
        Topic.EVENT,
        tournament.notice_subject,
        text,
        tournament.get_absolute_url(),
        until=until or (timezone.now() + EVENING if is_tonight else None),
        is_urgent=is_tonight,
    )


def take_back(tournament: Tournament, players: Iterable[int | None]) -> None:
    sending.withdraw([player for player in players if player], tournament.notice_subject)


def addresses_in_notices(tournament: Tournament) -> list[str]:
    """Where the notices that can name it lead: to its page, and to its games in play."""
    in_play = Game.objects.filter(pairing__tournament=tournament, finished_at=None)
    return [tournament.get_absolute_url(), *(game.get_absolute_url() for game in in_play)]


def members_yet_to_enter(tournament: Tournament) -> list[int]:
    if tournament.club is None:
        return []
    entered = tournament.entrants.exclude(player=None).values("player")
    others = tournament.club.memberships.exclude(player__in=entered)
    return list(others.values_list("player", flat=True))


def announce(
    tournament: Tournament,
    text: str,
    first: Entrant | None = None,
    second: Entrant | None = None,
    *,
    by: Player | None = None,
) -> None:
    """Adds a line to the log. `text` names people only as `{by}`, `{first}` and `{second}`."""
    tournament.announcements.create(text=text, first=first, second=second, by=by)

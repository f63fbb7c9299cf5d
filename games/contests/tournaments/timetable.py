"""How long each part of a tournament takes, and when a weekly one comes round again."""

from datetime import UTC, date, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from django.utils import timezone

from engine.plurals import counted
from games.contests.tournaments.pairing import round_robin_rounds, swiss_rounds
from games.models import Tournament
from games.models.game import Pace
from games.models.tournaments import TournamentFormat

PAUSE = timedelta(minutes=1)
"""Between rounds."""
BUSY_TIMEOUT = timedelta(minutes=3)
"""How long a round waits for players who are in another Live game."""
_CHECK_IN = {Pace.LIVE.value: timedelta(minutes=30), Pace.RELAXED.value: timedelta(days=1)}
_SCORES_TIMEOUT = {Pace.LIVE.value: timedelta(days=1), Pace.RELAXED.value: timedelta(weeks=2)}

# Guesses at a round's slowest table, for the estimate alone.
_HANDS_TO_100 = 8
_MINUTES_A_HAND = {False: 4, True: 6}
"""On screen, and with real cards."""
_DAYS_A_HAND = 4


def check_in_lasts(tournament: Tournament) -> timedelta:
    return _CHECK_IN[tournament.pace]


def check_in_opens(tournament: Tournament) -> datetime:
    return tournament.starts_at - check_in_lasts(tournament)


def entries_lapse_before(tournament: Tournament) -> datetime:
    """Entering checks a player in. One who entered earlier than this must check in again."""
    return tournament.starts_at - 2 * check_in_lasts(tournament)


def scores_due_by(tournament: Tournament) -> datetime:
    """When a round with real cards stops waiting for its scores."""
    assert tournament.round_began_at is not None
    return tournament.round_began_at + _SCORES_TIMEOUT[tournament.pace]


def next_repeat(tournament: Tournament) -> tuple[date, datetime]:
    """The local date and the instant of the first weekly repeat that has not passed."""
    days = (tournament.local_date + timedelta(weeks=weeks) for weeks in count(1))
    wall, zone = tournament.local_time, ZoneInfo(tournament.zone)
    starts = ((day, datetime.combine(day, wall, zone).astimezone(UTC)) for day in days)
    return next(start for start in starts if start[1] > timezone.now())


def rounds_for(tournament: Tournament, players: int) -> int:
    """How many rounds a tournament that has yet to start would have."""
    if tournament.format == TournamentFormat.ROUND_ROBIN:
        return round_robin_rounds(players)
    return tournament.rounds or swiss_rounds(players)


def estimate(tournament: Tournament, players: int) -> str:
    """Says about how long it would take, in a sentence."""
    rounds = rounds_for(tournament, players)
    if tournament.pace == Pace.LIVE:
        hours, minutes = divmod(_minutes(tournament, players), 60)
        length = " ".join([*[f"{hours} h"] * bool(hours), *[f"{minutes} min"] * bool(minutes)])
    else:
        hands = tournament.hands or _HANDS_TO_100
        days = rounds * (7 if tournament.has_real_cards else hands * _DAYS_A_HAND)
        length = counted(days, "day") if days < 14 else counted(round(days / 7), "week")
    return f"With {players} players: {counted(rounds, 'round')}, in about {length}."


def on_the_calendar(tournament: Tournament, players: int) -> timedelta:
    """How much of a calendar it takes up: the evening, or just the start of one over days."""
    return timedelta(minutes=_minutes(tournament, players) if tournament.pace == Pace.LIVE else 15)


def _minutes(tournament: Tournament, players: int) -> int:
    """The length of an evening, to the nearest five."""
    a_game = (tournament.hands or _HANDS_TO_100) * _MINUTES_A_HAND[tournament.has_real_cards]
    return 5 * round(rounds_for(tournament, players) * (a_game + 1) / 5)

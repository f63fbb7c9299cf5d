"""A tournament as CSV and as a calendar file, and a season as CSV."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from games.contests.tournaments import timetable
from games.contests.tournaments.access import Visit
from games.contests.tournaments.queries import ScoreBook
from games.contests.tournaments.season import SeasonPlace
from games.models import Tournament
from games.support.downloads import csv_lines

CALENDAR_TYPE = "text/calendar; charset=utf-8"
# How far ahead the file spells out its zone's changes of clock.
_YEARS_OF_CLOCKS = 10


def results_csv(visit: Visit) -> Iterator[str]:
    book = ScoreBook(visit.tournament)
    rows = [
        (rank, visit.name_of(book.entrants[pk]), *figures) for rank, pk, *figures in book.places
    ]
    return csv_lines(("rank", "player", "wins", "losses", "points_for", "points_against"), rows)


def season_csv(places: Iterable[SeasonPlace]) -> Iterator[str]:
    rows = [(one.rank, one.name, one.played, one.won, one.points) for one in places]
    return csv_lines(("rank", "player", "played", "won", "points"), rows)


def calendar_file(tournament: Tournament, address: str, players: int) -> bytes:
    """Writes the start in its own zone, so that a weekly one keeps its hour all year."""
    # Imported here, since no other request needs it.
    from icalendar import Calendar, Event

    zone = ZoneInfo(tournament.zone)
    start = tournament.starts_at.astimezone(zone).replace(microsecond=0)
    if tournament.repeats:
        start = datetime.combine(tournament.local_date, tournament.local_time, zone)
    event = Event()
    for name, value in {
        "uid": f"{tournament.series if tournament.repeats else tournament.pk}@gin-rummy",
        "dtstamp": tournament.changed_at,
        "summary": f"{tournament}, {tournament.club}" if tournament.club else tournament.name,
        "description": f"{tournament.terms}.\n{address}",
        "url": address,
        "dtstart": start,
        "duration": timetable.on_the_calendar(tournament, players),
        "status": "CANCELLED" if tournament.is_called_off else "CONFIRMED",
        **({"rrule": {"freq": "weekly"}} if tournament.repeats else {}),
    }.items():
        event.add(name, value)
    calendar = Calendar({"prodid": "-//Gin Rummy//Tournaments//EN", "version": "2.0"})
    calendar.add_component(event)
    year = timedelta(days=366)
    calendar.add_missing_timezones(start.date() - year, start.date() + _YEARS_OF_CLOCKS * year)
    return bytes(calendar.to_ical())

"""A club's results as CSV."""

from collections.abc import Iterator

from games.contests.clubs.result import EventResult
from games.contests.queries import standings_at
from games.models import Event, Period
from games.models.clubs import Span
from games.support.downloads import csv_lines


def period_csv(period: Period) -> Iterator[str]:
    places = list(filter(None, standings_at(period, 1, period.size)))
    head = (period.club.name, period.start, period.end)
    if period.span == Span.DAY:
        columns = ("score", "percentile")
        rows = [(*head, one.rank, str(one.player), one.score, one.permille / 10) for one in places]
    else:
        columns = ("days", "total")
        rows = [(*head, one.rank, str(one.player), one.days, one.score / 10) for one in places]
    return csv_lines(("club", "from", "to", "rank", "player", *columns), rows)


def event_csv(event: Event) -> Iterator[str]:
    result = EventResult(event)
    hands = [f"hand_{number + 1}" for number in range(event.length if event.closed_at else 0)]
    rows: list[tuple[object, ...]] = [
        (one.rank, str(one.player), one.score, *result.margins.get(one.player_id, ()))
        for one in filter(None, standings_at(result.board, 1, result.board.size))
    ]
    for _, name, margins in result.cut_short(0, result.unfinished) if event.closed_at else ():
        rows.append((None, name, None, *margins, *[None] * (len(hands) - len(margins))))
    if event.par:
        rows.append((None, "Par", result.par, *event.par[: len(hands)]))
    columns = ("club", "event", "rank", "player", "score", *hands)
    return csv_lines(columns, ((event.club.name, event.name, *row) for row in rows))

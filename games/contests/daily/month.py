"""The calendar of past days."""

from calendar import Calendar, day_abbr
from datetime import date
from typing import NamedTuple

from games.contests.daily import dates, queries
from games.models import Player


class CalendarDay(NamedTuple):
    date: date
    is_playable: bool
    score: int | None


def month_context(month: date, player: Player | None) -> dict[str, object]:
    first, today = queries.first_date(), dates.today()
    month = min(max(month, first), today).replace(day=1)
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    scores = {}
    if player:
        attempts = queries.scored_attempts(player).filter(day__gte=month, day__lte=weeks[-1][-1])
        scores = dict(attempts.values_list("day__date", "score"))
    following = (month + 31 * dates.ONE_DAY).replace(day=1)
    return {
        "month": month,
        "weekdays": list(day_abbr),
        "today": today,
        "earlier": month - dates.ONE_DAY if month > first else None,
        "later": following if following <= today else None,
        "weeks": [
            [
                CalendarDay(on, first <= on <= today, scores.get(on))
                if on.month == month.month
                else None
                for on in week
            ]
            for week in weeks
        ],
    }

"""An attempt at a club's event, as the table knows it."""

from games.contests.clubs.events import CLUB_EVENT
from games.contests.kinds import RankedAttempt
from games.table.game_kind import register


@register
class EventAttempt(RankedAttempt):
    name, label = CLUB_EVENT, "Club event"
    why_closed = "until you finish these hands"
    parts = RankedAttempt.parts._replace(ending="contests/clubs/ending.html")
    unranked_notice = "contests/clubs/unranked.html"

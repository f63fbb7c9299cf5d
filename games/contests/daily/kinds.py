"""Today's deal, and practice on a past day, as the table knows them."""

from games.contests.daily.queries import TODAYS_DEAL
from games.contests.kinds import AgainstPar, RankedAttempt
from games.models import Game
from games.table.dealing import PRACTICE
from games.table.game_kind import register

ENDING = "contests/daily/ending.html"


@register
class TodaysDeal(RankedAttempt):
    name, label = TODAYS_DEAL, "Today's deal"
    why_closed = "until you finish Today's deal"
    parts = RankedAttempt.parts._replace(ending=ENDING)
    unranked_notice = "contests/daily/too_late.html"


@register
class PastDay(AgainstPar):
    name = PRACTICE
    parts = AgainstPar.parts._replace(ending=ENDING)

    def applies_to(self, game: Game) -> bool:
        return game.day is not None

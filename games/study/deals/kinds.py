"""Practice on one deal, as the table knows it."""

from games.models import Game, Stage
from games.study.deals.comparison import comparison
from games.study.deals.services import tell_sharer
from games.study.deals.teaching import teaching_deal_in
from games.table.dealing import PRACTICE
from games.table.game_kind import Context, Parts, register
from games.table.kinds import FixedHands
from games.table.pov import HandPov


@register
class Practice(FixedHands):
    name, label = PRACTICE, "Practice"
    parts = Parts(ending="study/deals/ending.html", banner="study/deals/teaching.html")

    def on_end(self, game: Game) -> None:
        tell_sharer(game.solo)

    def context(self, pov: HandPov, shown: Context) -> Context:
        is_over = shown["phase"] == Stage.GAME_OVER
        return super().context(pov, shown) | {
            "teaching": teaching_deal_in(pov.state),
            "comparison": is_over and comparison(pov.hand, pov.seat),
        }

"""Today's deal on the statistics page."""

from statistics import fmean

from django.utils import dateformat

from games.charts import Chart, Series
from games.daily import queries
from games.filters import GameFilter
from games.models import Board, Player, Standing
from games.templatetags.figures import signed
from games.tiles import NOTHING, Tile

CHARTED_DAYS = 30


def daily_section(player: Player, form: GameFilter) -> dict[str, object] | None:
    matching = form.games("game__") & form.within_period("game__finished_at")
    attempts = queries.scored_attempts(player).filter(matching)
    results = [
        (on, score or 0, par) for on, score, par in attempts.values_list("day", "score", "day__par")
    ]
    if not results:
        return None
    standings = Standing.objects.filter(
        player=player, board__kind=Board.Kind.DAY, board__date__in=attempts.values("day")
    )
    permilles = list(standings.values_list("permille", flat=True))
    scores, recent = [score for _, score, _ in results], results[-CHARTED_DAYS:]
    return {
        "tiles": [
            Tile("Days played", len(results), f"Streak {queries.streak(player)}"),
            Tile("Average score", signed(fmean(scores), 1), f"Best {signed(max(scores))}"),
            Tile("Days above par", sum(score > sum(par) for _, score, par in results if par)),
            Tile("Average percentile", f"{fmean(permilles) / 10:.0f}" if permilles else NOTHING),
        ],
        "chart": Chart(
            "Your daily scores",
            "Day",
            [dateformat.format(on, "j M") for on, _, _ in recent],
            bars=[Series("Your points less hers", [score for _, score, _ in recent])],
        ),
    }

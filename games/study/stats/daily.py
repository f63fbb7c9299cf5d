"""Today's deal on the statistics page."""

from statistics import fmean

from django.db.models import QuerySet
from django.utils import dateformat

from engine.plurals import counted
from games.contests.daily import queries
from games.contests.queries import field_with
from games.contests.ranking import WHOLE, placing
from games.models import Attempt, BoardKind, Player, Standing
from games.study.filters import GameFilter
from games.support.charts import Chart, Series
from games.support.tiles import NOTHING, Tile, signed

CHARTED_DAYS = 30


def daily_section(player: Player, form: GameFilter) -> dict[str, object] | None:
    attempts = queries.scored_attempts(player).filter(form.matches("game"))
    results = [
        (on, score or 0, par)
        for on, score, par in attempts.values_list("day__date", "score", "day__par")
    ]
    if not results:
        return None
    scores, recent = [score for _, score, _ in results], results[-CHARTED_DAYS:]
    return {
        "tiles": [
            Tile("Days played", len(results), f"Streak {queries.DaysPlayed(player).streak()}"),
            Tile("Average score", signed(fmean(scores), 1), f"Best {signed(max(scores))}"),
            Tile("Days above par", sum(score > sum(par) for _, score, par in results if par)),
            _average_percentile(player, attempts),
        ],
        "chart": Chart(
            "Your daily scores",
            "Day",
            [dateformat.format(on, "j M") for on, _, _ in recent],
            bars=[Series("Your points less hers", [score for _, score, _ in recent])],
        ),
    }


def _average_percentile(player: Player, attempts: QuerySet[Attempt]) -> Tile:
    placed = Standing.objects.filter(
        player=player, board__kind=BoardKind.DAY, board__date__in=attempts.values("day")
    )
    earned = list(placed.values_list("credit", flat=True))
    for attempt in queries.unplaced_attempts().filter(player=player, pk__in=attempts):
        field = field_with(attempt)
        earned.append(placing(field, sum(attempt.margins), is_on_it=True).credit)
    if not earned:
        return Tile("Average percentile", NOTHING, "No ranked day")
    note = counted(len(earned), "ranked day")
    return Tile("Average percentile", f"{100 * fmean(earned) / WHOLE:.0f}", note)

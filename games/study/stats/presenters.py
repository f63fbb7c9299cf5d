"""The Statistics tab's tiles and charts."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from statistics import fmean

from django.utils import dateformat, timezone

from engine.seats import LORETTA
from engine.showdown import Outcome
from games.models import Player
from games.study.filters import GameFilter
from games.study.stats.chance import DEALT_COUNTS
from games.study.stats.queries import Figures, Side, figures_of
from games.support.charts import Chart, Series
from games.support.tiles import NOTHING, Tile, out_of
from games.table.game_kind import CountsFor

MAX_POINTS = 30
BANDS = {
    "0–29": range(30),
    **{f"{n}s": range(n, n + 10) for n in range(30, 80, 10)},
    "80+": range(80, 101),
}
_RECORDS = {
    CountsFor.RECORD_AGAINST_LORETTA: (LORETTA, LORETTA),
    CountsFor.RECORD_AGAINST_PEOPLE: ("people", "Opponents"),
}
"""Who each record is against, and what its tiles and charts call them."""


def records(player: Player, form: GameFilter) -> list[dict[str, object]]:
    """Gives the record against Loretta and that against people, which are never added together."""
    found = [(figures_of(player, form, record), *names) for record, names in _RECORDS.items()]
    return [
        {
            "against": against,
            "tiles": tiles(some, them),
            "win_rate": win_rate_chart(some),
            "endings": endings_chart(some, them),
            "fairness": fairness(some, them) if some.hands else None,
        }
        for some, against, them in found
        if some.hands or some.games
    ]


def tiles(figures: Figures, them: str) -> list[Tile]:
    yours, hers, knocks = figures.won_by(Side.OWN), figures.won_by(Side.OTHER), figures.your_knocks
    current_streak, best_streak = figures.streaks
    best, hands = figures.best_hand, figures.hands
    return [
        Tile("Games won", figures.games_won, out_of(figures.games_won, len(figures.games))),
        Tile("Hands won", yours.hands, out_of(yours.hands, hands)),
        Tile("Points per hand", _mean(yours.points, hands), f"{them} {_mean(hers.points, hands)}"),
        Tile("Current streak", current_streak, f"Best {best_streak}"),
        _beside_hers(figures, "Gins", Outcome.GIN, them),
        _beside_hers(figures, "Big gins", Outcome.BIG_GIN, them),
        Tile("Knocks", knocks.hands, f"Average count {_mean(knocks.knocker_counts, knocks.hands)}"),
        Tile("Undercuts made", figures.ending(Outcome.UNDERCUT, Side.OWN).hands),
        Tile("Undercuts suffered", figures.ending(Outcome.UNDERCUT, Side.OTHER).hands),
        Tile("Shutouts", sum(game.shutout for game in figures.games)),
        Tile("Dead hands", figures.ending(Outcome.DEAD, None).hands),
        Tile("Best hand", best.points, best.ending, best.get_absolute_url())
        if best
        else Tile("Best hand", NOTHING),
    ]


def over_time(
    samples: Sequence[tuple[datetime, float]], least: int
) -> tuple[list[str], list[float], int]:
    """Dates and running means at up to 30 points, and how many samples each mean looks back on."""
    stride = math.ceil(len(samples) / MAX_POINTS)
    window = max(least, 3 * stride)
    ends = range(len(samples), 0, -stride)[::-1]
    dates = [dateformat.format(timezone.localtime(samples[end - 1][0]), "j M") for end in ends]
    means = [fmean(value for _, value in samples[max(end - window, 0) : end]) for end in ends]
    return dates, means, window


def win_rate_chart(figures: Figures) -> Chart | None:
    if not figures.games:
        return None
    dates, rates, window = over_time(
        [(game.finished_at, 100 * game.won) for game in figures.games], 10
    )
    line = Series(f"Won, of the last {window} games", rates)
    return Chart("Win rate over time", "Date", dates, lines=[line], unit="%", top=100)


def endings_chart(figures: Figures, them: str) -> Chart:
    outcomes = [outcome for outcome in Outcome if outcome is not Outcome.DEAD]
    bars = [
        Series(name, [figures.ending(outcome, seat).hands for outcome in outcomes])
        for seat, name in zip(Side, ("You won", f"{them} won"), strict=True)
    ]
    labels = [outcome.replace("-", " ").capitalize() for outcome in outcomes]
    return Chart("How hands end", "Ending", labels, bars=bars)


def fairness(figures: Figures, them: str) -> dict[str, object]:
    chance = dict(enumerate(DEALT_COUNTS))
    expected = _average(chance)
    variance = fmean([(count - expected) ** 2 for count in chance], list(chance.values()))
    leeway = 1.96 * math.sqrt(variance / figures.hands)
    yours, hers = map(_average, figures.dealt_counts)
    chart = Chart(
        "Are the cards fair?",
        "Count as dealt",
        list(BANDS),
        bars=[
            Series(name, _shares(tally))
            for name, tally in zip(("You", them), figures.dealt_counts, strict=True)
        ],
        lines=[Series("Chance", _shares(chance))],
        unit="%",
    )
    return {
        "chart": chart,
        "yours": yours,
        "hers": hers,
        "expected": expected,
        "low": expected - leeway,
        "high": expected + leeway,
        "is_usual": max(abs(yours - expected), abs(hers - expected)) <= leeway,
    }


def _beside_hers(figures: Figures, label: str, outcome: Outcome, them: str) -> Tile:
    yours, hers = (figures.ending(outcome, seat).hands for seat in Side)
    return Tile(label, yours, f"{them} {hers:,}")


def _mean(total: int, count: int) -> str:
    return f"{total / count:.1f}" if count else NOTHING


def _average(tally: Mapping[int, int]) -> float:
    return fmean(tally, list(tally.values()))


def _shares(tally: Mapping[int, int]) -> list[float]:
    total = sum(tally.values())
    return [100 * sum(tally.get(count, 0) for count in band) / total for band in BANDS.values()]

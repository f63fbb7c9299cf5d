"""How well the rating table's order follows true strength: `python -m benchmarks.rating_order`.

Each simulated site has a thousand players, with strengths of 1500 ± 100 and from 1 to 300 rated
games, spread evenly on a log scale. Half the games are against the nearest level of Loretta, and
half against any other player who has games left. Results follow the rating's own odds.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from statistics import correlation, fmean

from benchmarks.harness import print_table, throwaway_site
from games.people.ratings.loretta import level_ratings
from games.people.ratings.method import NEWCOMER, Estimate

SITES, PLAYERS, MAX_GAMES = 20, 1000, 300
NEWCOMER_UNDER = 30
"""A newcomer with fewer games is lucky to be in the top ten, unless truly in the best tenth."""
ORDERS: dict[str, Callable[[Estimate], float]] = {
    "The bottom of the interval": lambda estimate: estimate.bottom,
    "The rating itself": lambda estimate: estimate.mean,
}


@dataclass(eq=False)
class Simulated:
    strength: float
    estimate: Estimate = NEWCOMER
    games: int = 0

    def count(self, opponent: Estimate, *, won: bool) -> None:
        self.estimate, self.games = self.estimate.after(opponent, won=won), self.games + 1


def simulate(random: Random) -> list[Simulated]:
    """Gives the players whom the table admits."""
    from games.people.ratings.terms import ESTABLISHED_AT, is_held

    def wins(strength: float, against: float) -> bool:
        return bool(random.random() < 1 / (1 + 10 ** ((against - strength) / 400)))

    players = [Simulated(random.gauss(1500, 100)) for _ in range(PLAYERS)]
    turns = [player for player in players for _ in range(round(MAX_GAMES ** random.random()))]
    random.shuffle(turns)
    levels = list(level_ratings().values())
    while turns:
        one = turns.pop()
        # A game between people uses two turns, so this makes it half of each player's games.
        if turns and turns[-1] is not one and random.random() < 1 / 3:
            other = turns.pop()
            won = wins(one.strength, other.strength)
            sides = [
                (one, other.estimate, other.games, won),
                (other, one.estimate, one.games, not won),
            ]
            for player, opponent, opponents_games, result in sides:
                if not is_held(player.games, opponents_games):
                    player.count(opponent, won=result)
        else:
            level = min(levels, key=lambda points: abs(points - one.estimate.mean))
            one.count(Estimate(level, 0), won=wins(one.strength, level))
    return [player for player in players if player.games >= ESTABLISHED_AT]


def judge(
    admitted: list[Simulated], order: Callable[[Estimate], float]
) -> tuple[float, int, float]:
    """Gives Spearman's correlation, and the top ten's lucky newcomers and mean strength."""
    table = sorted(admitted, key=lambda player: -order(player.estimate))
    truly = {one: n for n, one in enumerate(sorted(admitted, key=lambda one: -one.strength))}
    lucky = sum(one.games < NEWCOMER_UNDER and truly[one] >= len(table) / 10 for one in table[:10])
    agreement = correlation(range(len(table)), [truly[one] for one in table])
    return agreement, lucky, fmean(one.strength for one in table[:10])


def main() -> None:
    with throwaway_site():
        sites = [simulate(Random(seed)) for seed in range(SITES)]
    print(f"{SITES} sites admit {fmean(map(len, sites)):.0f} of {PLAYERS:,} players, on average.")
    rows = []
    for name, order in ORDERS.items():
        agreements, lucky, strengths = zip(*(judge(site, order) for site in sites), strict=True)
        rows.append(
            [
                name,
                f"{fmean(agreements):.2f}",
                sum(map(bool, lucky)),
                sum(lucky),
                f"{fmean(strengths):.0f}",
            ]
        )
    head = ["Ranked by", "Correlation", "Sites with a lucky newcomer", "Their places", "Top ten"]
    print_table(head, rows)


if __name__ == "__main__":
    main()

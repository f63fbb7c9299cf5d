"""Whether a rating has to be earned: `python -m benchmarks.earned`.

The first part feeds wins to an account through the site's own services. The second simulates a
site whose honest players meet at random, with and without the rule on fresh accounts.
"""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from statistics import fmean, median

from benchmarks.harness import print_table, throwaway_site
from engine.loretta import Level
from engine.rules import Rules
from games.people.ratings.method import NEWCOMER, SETTLED_LEEWAY, Estimate

FED_WINS = 120
PLAYERS = 2000
GAMES_BETWEEN_ARRIVALS = 100
AT_ONCE = 200


def feed_wins() -> None:
    from games.friends import clock, invitations
    from games.management.audit import all_faults
    from games.models import Chair, Player, Rating, User
    from games.table.dealing import start_game
    from games.table.leaving import forfeit, give_up

    def account(name: str) -> Player:
        return Player.objects.create(user=User.objects.create(username=name))

    ann = account("Ann")
    for game in range(10):
        forfeit(start_game(ann, Rules(), Level.STANDARD, rated=True).seats[game % 2], resigned=True)
    before = Estimate.of(Rating.objects.get(player=ann))
    for number in range(FED_WINS):
        feeder = Chair(player=account(f"Feeder {number}"), face="KS")
        offer = invitations.invite(feeder, Rules(), "relaxed", rated=True)
        loser = invitations.accept(offer, Chair(player=ann, face="QH")).seats[0]
        clock.come_to_table(loser)
        give_up(loser)
    after, wins = Rating.objects.get(player=ann), ann.games.filter(winner=1, pace="relaxed").count()
    print(f"A rating of ten games: {before.mean:.3f}. After {wins} fed wins: {after.mean:.3f}.")
    print(f"Faults in the audit: {len(list(all_faults()))}")


@dataclass
class Honest:
    strength: float
    estimate: Estimate = NEWCOMER
    counted: int = 0
    played: int = 0
    settled: tuple[int, float] | None = None
    """The games played, and the error, when the rating settled."""


def play(one: Honest, other: Honest, is_held: Callable[[int, int], bool], random: Random) -> None:
    won = random.random() < 1 / (1 + 10 ** ((other.strength - one.strength) / 400))
    sides = [(one, other.estimate, other.counted, won), (other, one.estimate, one.counted, not won)]
    for player, opponent, opponents_games, result in sides:
        player.played += 1
        if not is_held(player.counted, opponents_games):
            player.estimate = player.estimate.after(opponent, won=result)
            player.counted += 1
        if player.estimate.is_settled and not player.settled:
            player.settled = player.played, player.estimate.mean - player.strength


def simulate(is_held: Callable[[int, int], bool]) -> list[str]:
    """Players arrive one by one, and only the latest `AT_ONCE` still play."""
    random, players = Random(22), []
    for _ in range(PLAYERS):
        players.append(Honest(random.gauss(1500, 100)))
        for _ in range(GAMES_BETWEEN_ARRIVALS * (len(players) > 1)):
            one, other = random.sample(players[-AT_ONCE:], 2)
            play(one, other, is_held, random)
    games, errors = zip(*(each.settled for each in players[AT_ONCE:] if each.settled), strict=True)
    within = fmean(abs(error) <= SETTLED_LEEWAY for error in errors)
    return [f"{len(games):,}", f"{median(games):.0f}", f"{fmean(errors):+.0f}", f"{within:.1%}"]


def main() -> None:
    with throwaway_site():
        from games.people.ratings.terms import is_held

        feed_wins()
        print_table(
            ["The rule", "Settled", "Median games", "Mean error", "Within 75"],
            [["Off", *simulate(lambda *_: False)], ["On", *simulate(is_held)]],
        )


if __name__ == "__main__":
    main()

"""Plays a contest's hands again. No version of Loretta ever changes, so no move need be stored."""

from collections.abc import Iterator
from functools import lru_cache

from engine.deal import Deal
from engine.errors import IllegalError
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.seats import Seat
from games.contests.services import RULES
from games.models import Contest
from games.table.exhibition import play_out


def par_hand(contest: Contest, number: int) -> HandState:
    """The very play that made the stored par, whichever Master is the latest by now."""
    return _played(contest.deals[number - 1], par_maker(contest), contest.opponent)


def par_maker(contest: Contest) -> Opponent:
    if contest.par_version:
        return Opponent(Level.MASTER, contest.par_version)
    # It was not noted, so it is the earliest Master who scores that par on every hand.
    for master in Opponent.every():
        if master.level is Level.MASTER and _makes_par(contest, master):
            return master
    raise IllegalError("This par was made by a Master that the site does not have.")


def settle_levels(contest: Contest) -> None:
    """Has the lower levels play the hands too. It is too slow for a request to wait on."""
    if contest.level_scores is None:
        lower = [Opponent.latest(level) for level in Level if level is not Level.MASTER]
        scores = {player.level: sum(margins(contest, player)) for player in lower}
        Contest.objects.filter(pk=contest.id, level_scores__isnull=True).update(level_scores=scores)


def margins(contest: Contest, player: Opponent) -> Iterator[int]:
    """What `player` scores in each hand, from the entrants' seat."""
    for deal in contest.deals:
        result = _played(deal, player, contest.opponent).result
        assert result is not None
        yield result.points_for(Seat.FIRST)


def _makes_par(contest: Contest, master: Opponent) -> bool:
    pairs = zip(margins(contest, master), contest.par, strict=True)
    return all(margin == par for margin, par in pairs)


# Each step of the viewer is a request, and a whole field watches the same few hands.
@lru_cache(maxsize=256)
def _played(deal: Deal, player: Opponent, opponent: Opponent) -> HandState:
    return play_out(HandState.start(deal, RULES), (player, opponent))

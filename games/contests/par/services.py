from engine.loretta import Level, Opponent
from games.contests.par.replays import margins
from games.models import Contest


def settle_levels(contest: Contest) -> None:
    """Has the lower levels play the hands too. It is too slow for a request to wait on."""
    if contest.level_scores is None:
        lower = [Opponent.latest(level) for level in Level if level is not Level.MASTER]
        scores = {player.level: sum(margins(contest, player)) for player in lower}
        Contest.objects.filter(pk=contest.id, level_scores__isnull=True).update(level_scores=scores)

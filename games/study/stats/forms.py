from games.study.filters import PEOPLE, GameFilter
from games.study.stats.queries import has_figures_against_loretta


class StatsFilter(GameFilter):
    """It has no "Any opponent", since the figures against Loretta and people are kept apart."""

    def _opponents(self) -> dict[str, str]:
        """Loretta comes first, except for a player who has figures only against people."""
        opponents = super()._opponents()
        del opponents[""]
        if self.player and PEOPLE in opponents and not has_figures_against_loretta(self.player):
            return {PEOPLE: opponents[PEOPLE], **opponents}
        return opponents

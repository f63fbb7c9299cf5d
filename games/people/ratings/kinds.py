"""What the Rated switch makes of a kind of game."""

from games.models import Game, Player
from games.people.ratings.services import rate
from games.people.ratings.terms import check_may_play_rated, check_none_open
from games.table.game_kind import Aid, Context, register
from games.table.kinds import AgainstLoretta, ToTarget
from games.table.pov import HandPov

RATING_CHANGE = "people/ratings/result.html"


class Rated(ToTarget):
    """Comes before the kind that it makes rated, among a class's bases."""

    def applies_to(self, game: Game) -> bool:
        return game.rated

    def check_may_sit(self, player: Player, game: Game) -> None:
        check_may_play_rated(player, game.rules)

    def on_end(self, game: Game) -> None:
        if game.winner is not None:
            rate(game)

    def context(self, pov: HandPov, shown: Context) -> Context:
        return super().context(pov, shown) | {"badge": "Rated"}


@register
class RatedAgainstLoretta(Rated, AgainstLoretta):
    aids = frozenset({Aid.RECORD, Aid.REVIEW})
    why_closed = "while a rated hand is in play"
    parts = AgainstLoretta.parts._replace(result=RATING_CHANGE)

    def check_may_sit(self, player: Player, game: Game) -> None:
        super().check_may_sit(player, game)
        check_none_open(player)

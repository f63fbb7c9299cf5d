from django import template

from games.models import Game
from games.par.queries import contest_of, marks_of

register = template.Library()


@register.inclusion_tag("par/ending.html")
def against_par(game: Game) -> dict[str, object]:
    """A tag, so that the table can show it without knowing of contests."""
    contest = contest_of(game)
    if contest is None or contest.par is None:
        return {}
    par = sum(contest.par)
    return {
        "game": game,
        "marks": marks_of(game, contest.par),
        "par": par,
        "over": game.margin - par,
    }

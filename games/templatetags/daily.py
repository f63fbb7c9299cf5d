from django import template

from games.contests.daily import dates
from games.contests.daily.unranked import Unranked, why_unranked
from games.models import Game

register = template.Library()


@register.inclusion_tag("contests/daily/unranked.html")
def unranked_notice(game: Game) -> dict[str, object]:
    """A tag, so that the table can show it without knowing of Today's deal."""
    assert game.day is not None
    return {"game": game, "why": why_unranked(game), "closes_at": dates.closes_at(game.day)}


@register.inclusion_tag("contests/daily/unranked.html")
def too_late_notice(game: Game) -> dict[str, object]:
    """For the table, during play: only the reasons that nothing can mend any more."""
    notice = unranked_notice(game)
    return {} if notice["why"] is Unranked.GUEST else notice

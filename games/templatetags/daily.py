"""The notices that say why a game on a day's cards has no rank."""

from django import template

from games.contests.daily.unranked import why_unranked
from games.models import Game

register = template.Library()


@register.inclusion_tag("contests/daily/unranked.html")
def unranked_notice(game: Game) -> dict[str, object]:
    """Says why a game has no rank. As a tag, it needs the table to know nothing of days."""
    return {"game": game, "why": why_unranked(game)}


@register.inclusion_tag("contests/daily/unranked.html")
def too_late_notice(game: Game) -> dict[str, object]:
    """Says the same during play, but only for a reason that nothing can mend any more."""
    can_still_sign_up = game.is_secret and game.solo.is_guest
    return {} if can_still_sign_up else unranked_notice(game)

"""Tags, so that any page can show a rating or offer a challenge without knowing how."""

from django.template import Context, Library

from games.friends.challenges import ticket_for
from games.models import Chair, Player
from games.people.ratings.method import Estimate
from games.support.visitors import find_player

register = Library()


@register.inclusion_tag("people/ratings/change.html")
def rating_change(chair: Chair) -> dict[str, object]:
    """What a finished game did to that seat's rating, if anything."""
    change = getattr(chair, "rating_change", None) if chair.game.rated else None
    return {
        "change": change,
        "rating": change and Estimate.of(change),
        "is_held": chair.rating_held,
    }


@register.inclusion_tag("friends/challenge_button.html", takes_context=True)
def challenge_button(context: Context, player: Player, style: str = "quiet") -> dict[str, object]:
    """Offers a challenge, with no query. Show it only to a visitor who may see this player."""
    you = find_player(context["request"])
    takes_them = player.user and player.user.is_active and player.takes_challenges
    if not (you and you.user_id and takes_them) or you == player:
        return {}
    return {"player": player, "ticket": ticket_for(you, player), "style": style}


@register.filter
def rating_shown(player: Player) -> str:
    """A player's rating in whole points, with a "?" while it is wide. Empty if they have none."""
    rating = getattr(player, "rating", None)
    estimate = rating and Estimate.of(rating)
    return str(estimate) if estimate else ""

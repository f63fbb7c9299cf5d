"""Tags, so that any page can show a rating or offer a challenge without knowing how."""

from django.template import Context, Library

from games.models import Chair, Player
from games.players.challenges import ticket_for
from games.ratings.method import Estimate
from games.ratings.queries import open_against_loretta
from games.visitors import find_player

register = Library()


@register.inclusion_tag("ratings/against_loretta.html", takes_context=True)
def rated_switch(context: Context) -> dict[str, object]:
    """For the form that starts a game against Loretta. A guest is shown nothing."""
    request = context["request"]
    player = find_player(request) if request.user.is_authenticated else None
    return {"form": player and context["form"], "waiting": player and open_against_loretta(player)}


@register.inclusion_tag("ratings/change.html")
def rating_change(chair: Chair) -> dict[str, object]:
    """What a finished game did to that seat's rating, if anything."""
    change = getattr(chair, "rating_change", None) if chair.game.mode.is_rated else None
    return {
        "change": change,
        "rating": change and Estimate.of(change),
        "is_held": chair.rating_held,
    }


@register.inclusion_tag("players/challenge_button.html", takes_context=True)
def challenge_button(context: Context, player: Player, style: str = "quiet") -> dict[str, object]:
    """It asks nothing of the database. Show it only to a visitor who may see this player."""
    you = find_player(context["request"])
    takes_them = player.user and player.user.is_active and player.takes_challenges
    if not (you and you.user_id and takes_them) or you == player:
        return {}
    return {"player": player, "ticket": ticket_for(you, player), "style": style}

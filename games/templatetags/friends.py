"""Tags, so that the table can show these without knowing of friends."""

from django.template import Context, Library

from games.friends.challenges import ticket_for
from games.friends.clock_strip import Clocks, clocks_of
from games.friends.presenters import FriendTable
from games.models import Chair, Player
from games.support.visitors import find_player

register = Library()


@register.filter
def across(chair: Chair) -> FriendTable:
    return FriendTable(chair)


@register.inclusion_tag("friends/clocks.html", takes_context=True)
def running_clocks(context: Context) -> dict[str, object]:
    """The strip of clocks. An error page, which may use no database, leaves it to the script."""
    request = context.get("request")
    if request is None:
        return {"clocks": Clocks([], may_change=True)}
    beside = str(context.get("own_game", ""))
    return {"clocks": clocks_of(find_player(request), beside), "beside": beside}


@register.inclusion_tag("friends/challenge_button.html", takes_context=True)
def challenge_button(context: Context, player: Player, style: str = "quiet") -> dict[str, object]:
    """Offers a challenge, with no query. Show it only to a visitor who may see this player."""
    you = find_player(context["request"])
    takes_them = player.user and player.user.is_active and player.takes_challenges
    if not (you and you.user_id and takes_them) or you == player:
        return {}
    return {"player": player, "ticket": ticket_for(you, player), "style": style}

"""Tags, so that the table can show these without knowing of friends."""

from django.template import Context, Library

from games.friends.clock_strip import Clocks, clocks_of
from games.friends.presenters import FriendTable
from games.models import Chair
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

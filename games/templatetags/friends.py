"""Tags, so that the table and the home page can show these without knowing of friends."""

from django.template import Context, Library

from games.accounts.queries import confirmed_address
from games.friends import queries
from games.friends.presenters import Across
from games.models import Chair, Reminder
from games.visitors import find_player

register = Library()

MOST_AT_HOME = 3


@register.filter
def across(chair: Chair) -> Across:
    return Across(chair)


@register.inclusion_tag("friends/tables.html", takes_context=True)
def tables_for_two(context: Context) -> dict[str, object]:
    """The few that the home page has room for."""
    player = find_player(context["request"])
    if player is None:
        return {}
    offers = list(queries.offered_to(player)[:MOST_AT_HOME])
    return {"offers": offers, "chairs": queries.unfinished_chairs(player, MOST_AT_HOME)}


@register.inclusion_tag("friends/mails.html", takes_context=True)
def mail_choice(context: Context) -> dict[str, object]:
    request = context["request"]
    user = request.user
    return {
        "request": request,
        "is_on": user.is_authenticated and Reminder.objects.filter(player__user=user).exists(),
        "can_ask": user.is_authenticated and confirmed_address(user),
    }

"""Notices on any page: the bell, one notice's words, and the offer to be told."""

from django.conf import settings
from django.template import Context, Library

from games.people.notices import inbox, mail, push, subscriptions
from games.support.updates.tickets import topic_address
from games.support.visitors import find_player

register = Library()
register.filter(inbox.worded)


@register.inclusion_tag("people/notices/bell.html", takes_context=True)
def bell(context: Context) -> dict[str, object]:
    """Draws the count, for anyone who has played or signed in. An error page has no request."""
    request = context.get("request")
    player = request and find_player(request)
    if not player:
        return {"is_shown": request and request.user.is_authenticated, "unread": 0}
    beside = str(context.get("own_game", ""))
    return {
        "is_shown": True,
        "unread": inbox.count_unread(player, beside),
        "beside": beside,
        "stream": topic_address(inbox.topic_of(player.pk)),
        "push_key": push.public_key(),
        "is_subscribed": subscriptions.SESSION_KEY in request.session,
    }


@register.inclusion_tag("people/notices/tell_me.html", takes_context=True)
def tell_me(context: Context, by_mail: bool = True) -> dict[str, object]:
    """Offers push and mail, on a page where the player has something to wait for."""
    request = context["request"]
    player = find_player(request) if by_mail else None
    return {
        "request": request,
        "sends_mail": settings.SENDS_MAIL and by_mail,
        "is_on": hasattr(player, "mail_wish"),
        "can_ask": player and mail.address_of(player),
    }

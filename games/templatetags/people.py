"""Tags for accounts, notices and ratings."""

from functools import cache
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.template import Context, Library
from django.urls import reverse

from games.models import Chair, Player, User
from games.people.accounts.queries import confirmed_address
from games.people.notices import inbox, mail, push, subscriptions
from games.people.ratings.method import Estimate
from games.support.updates.tickets import topic_address
from games.support.visitors import find_player

register = Library()
# These pages, and those beneath them, are only steps towards signing in.
_ON_THE_WAY = ("account_login", "account_signup", "account_reset_password", "account_inactive")
# Every page that a guest sees asks for each of them several times.
_address = cache(reverse)

register.filter(inbox.worded)


@register.simple_tag(takes_context=True)
def url_and_back(context: Context, name: str) -> str:
    """The address of an account page, such as Sign in, that leads back to where the player was."""
    back = _where_you_were(context["request"])
    return _address(name) + ("" if back in ("", "/") else f"?{urlencode({'next': back})}")


def _where_you_were(request: HttpRequest) -> str:
    if request.path.startswith(tuple(map(_address, _ON_THE_WAY))):
        return request.POST.get("next") or request.GET.get("next", "")
    return request.get_full_path()


@register.filter
def has_only_an_unconfirmed_address(user: User) -> bool:
    return bool(user.email) and not confirmed_address(user)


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
        "is_subscribed": subscriptions.SESSION_KEY in context["request"].session,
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


@register.inclusion_tag("people/ratings/change.html")
def rating_change(chair: Chair) -> dict[str, object]:
    """What a finished game did to that seat's rating, if anything."""
    change = getattr(chair, "rating_change", None) if chair.game.rated else None
    return {
        "change": change,
        "rating": change and Estimate.of(change),
        "is_held": chair.rating_held,
    }


@register.filter
def rating_shown(player: Player) -> str:
    """A player's rating in whole points, with a "?" while it is wide. Empty if they have none."""
    rating = getattr(player, "rating", None)
    estimate = rating and Estimate.of(rating)
    return str(estimate) if estimate else ""

from functools import cache
from urllib.parse import urlencode

from django.http import HttpRequest
from django.template import Context, Library
from django.urls import reverse

from games.models import User
from games.people.accounts.queries import confirmed_address

register = Library()

# These pages, and those beneath them, are only steps towards signing in.
_ON_THE_WAY = ("account_login", "account_signup", "account_reset_password", "account_inactive")
# Every page that a guest sees asks for each of them several times.
_address = cache(reverse)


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

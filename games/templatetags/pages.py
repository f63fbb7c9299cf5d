"""The site's five doors, and which of them a page is behind."""

from functools import cache
from typing import NamedTuple

from django.template import Context, Library
from django.urls import reverse

register = Library()


class Door(NamedTuple):
    name: str
    icon: str
    route: str
    folders: tuple[str, ...]
    """How the addresses behind it begin."""

    @property
    def address(self) -> str:
        return _address(self.route)


_address = cache(reverse)
DOORS = (
    Door("Play", "play", "home", ("", "games", "friends", "lobby", "players", "challenges")),
    Door("Today's deal", "daily", "daily", ("daily",)),
    Door("Learn", "learn", "learn", ("learn", "puzzles", "rules", "watch", "company", "deals")),
    Door("Clubs", "clubs", "clubs", ("clubs", "tournaments")),
    Door("You", "you", "you", ("you", "stats", "history", "ratings", "accounts")),
)


@register.inclusion_tag("pages/doors.html", takes_context=True)
def doors(context: Context) -> dict[str, object]:
    """Draws the doors. An error page has no request, and is behind none."""
    request = context.get("request")
    return {"doors": DOORS, "folder": request and request.path_info.split("/")[1]}

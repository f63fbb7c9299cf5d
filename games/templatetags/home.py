from django.http import HttpRequest
from django.template import Context, Library

from games.home.waiting import Waiting, waiting_for
from games.models import Game
from games.visitors import find_player

register = Library()

_PLACE_OF = {"": "play", "friends": "play", "puzzles": "learn"}


@register.simple_tag(takes_context=True)
def what_waits(context: Context, resume: Game | None) -> Waiting | None:
    """A tag, so that the page that starts a game need not know of every other."""
    player = find_player(context["request"])
    return waiting_for(player, resume) if player else None


@register.filter
def place(request: HttpRequest | str) -> str:
    """Which of the bar's places a page belongs to. An error page has no request, and none."""
    if isinstance(request, str):
        return ""
    folder = request.path_info.split("/")[1]
    return _PLACE_OF.get(folder, folder)

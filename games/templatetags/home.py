from django.http import HttpRequest
from django.template import Library

register = Library()

_PLACE_OF = {"": "play", "friends": "play", "puzzles": "learn"}


@register.filter
def place(request: HttpRequest | str) -> str:
    """Which of the bar's places a page belongs to. An error page has no request, and none."""
    if isinstance(request, str):
        return ""
    folder = request.path_info.split("/")[1]
    return _PLACE_OF.get(folder, folder)

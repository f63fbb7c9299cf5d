"""Tags for the table, its settings and the viewer. Cards have a library of their own."""

import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import urlencode

from django.http import HttpRequest
from django.template import Library
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from engine.seats import LORETTA
from games.table.covers import CONTENT
from games.table.game_kind import kind_of
from games.table.settings.options import OPTIONS

register = Library()
register.filter("kind", kind_of)

_HER = re.compile(
    r"\b(?:(hers|her(?= (?:cards|count|decisions|own|pickups)\b))|she|her|Loretta)\b", re.I
)


@register.filter
def about(text: str, name: str) -> str:
    """Words written of Loretta, such as a stored review's, said of whoever really sat there."""
    if name == LORETTA:
        return text
    return _HER.sub(lambda word: f"{name}’s" if word[1] else name, text)


@register.simple_tag
@cache
def cover(slug: str) -> SafeString:
    """Draws a cover, once for everyone: the browser fills in its dates."""
    return render_to_string(f"table/covers/{slug}.html", CONTENT[slug])


@register.simple_tag
def setting_controls(chosen: Mapping[str, str]) -> SafeString:
    shown = format_html('<input type="hidden" name="shown" value="{}">', urlencode(dict(chosen)))
    return shown + SafeString("".join(_control(name, value) for name, value in chosen.items()))


@cache
def _control(name: str, value: str) -> SafeString:
    option = OPTIONS[name]
    context = {"name": name, "value": value, "option": option}
    return render_to_string(f"table/settings/controls/{option.control}.html", context)


@register.filter
def for_hand(request: HttpRequest, number: int) -> str:
    """The address of the same page for another hand."""
    route = request.resolver_match
    assert route is not None
    return reverse(route.view_name, kwargs={**route.kwargs, "number": number})

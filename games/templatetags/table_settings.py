from collections.abc import Mapping
from functools import cache
from urllib.parse import urlencode

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.table.covers import CONTENT
from games.table.settings.options import OPTIONS

register = template.Library()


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

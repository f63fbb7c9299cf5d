"""Tags that write numbers, and draw a link to pass on."""

from urllib.parse import urlsplit

import segno
from django.template import Library
from django.utils.safestring import SafeString, mark_safe

from games.support.tiles import signed, tenths
from games.support.zones import moment

register = Library()
register.filter(signed)
register.filter(tenths)
register.filter(moment)


@register.filter
def hours_and_minutes(seconds: int) -> str:
    return f"{seconds // 3600} h {seconds // 60 % 60} min"


@register.inclusion_tag("support/link.html")
def link_to_pass_on(link: str) -> dict[str, object]:
    """Draws the link, with buttons to copy and share it, and as a QR code."""
    return {
        "link": link,
        "is_loopback": urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1"),
        "qr_code": qr_code(link),
    }


@register.filter
def qr_code(link: str) -> SafeString:
    return mark_safe(segno.make(link).svg_inline(omitsize=True, title="As a QR code"))

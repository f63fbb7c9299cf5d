"""A link that a player is to pass to another person or device."""

from urllib.parse import urlsplit

import segno
from django.template import Library
from django.utils.safestring import mark_safe

register = Library()


@register.inclusion_tag("support/link.html")
def link_to_pass_on(link: str) -> dict[str, object]:
    """Draws the link, with buttons to copy and share it, and as a QR code."""
    return {
        "link": link,
        "is_loopback": urlsplit(link).hostname in ("127.0.0.1", "localhost", "::1"),
        "qr_code": mark_safe(segno.make(link).svg_inline(omitsize=True, title="As a QR code")),
    }

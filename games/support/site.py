"""The site's own address, for links that are mailed or shared."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest


def site_url(request: HttpRequest) -> str:
    """Gives the site's address. GIN_SITE_URL comes first, since a proxy may change the Host."""
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"


def absolute_url(request: HttpRequest, path: str) -> str:
    return site_url(request) + path


def in_every_template(request: HttpRequest) -> dict[str, object]:
    return {"site_url": partial(site_url, request), "sends_mail": settings.SENDS_MAIL}

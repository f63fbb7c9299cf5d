"""Decorators for the two usual kinds of view, and the data for a form."""

from collections.abc import Callable
from typing import TypeVar

from django.http import HttpRequest, HttpResponseBase, QueryDict
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def read_only_page(view: View) -> View:
    """Marks a view that is only read. It is never cached, since it may be private or change."""
    return never_cache(require_safe(view))


def page_or_form(view: View) -> View:
    """Marks a view that is read and also takes a POST. It is never cached either."""
    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(view))


def posted(request: HttpRequest) -> QueryDict | None:
    """Gives the data to bind a form to, or None to draw it blank."""
    return request.POST if request.method == "POST" else None

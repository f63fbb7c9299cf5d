"""What search engines may list. Nothing is indexed unless its route is named here."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.learn.lessons.course import course
from games.support.site import absolute_url

INDEXED = (
    *("home", "rules", "daily", "leaderboard", "ratings", "friends", "clubs", "tournaments"),
    *("learn", "first-lesson", "lesson", "puzzles", "watch", "fair", "company", "intermission"),
    *("privacy", "terms", "contact"),
)
"""Each needs a title and a `preview_text` of its own, which is its description."""


def is_indexed(request: HttpRequest) -> bool:
    match = request.resolver_match
    return match is not None and match.view_name in INDEXED


def in_every_template(request: HttpRequest) -> dict[str, object]:
    """Gives an indexed page its one address, whatever its query."""
    return {"canonical": is_indexed(request) and absolute_url(request, request.path)}


class NoIndexMiddleware:
    """Says "noindex" in a header, which serves for downloads and the admin too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # A server's trouble passes, and must not take a page off the lists.
        if not is_indexed(request) or response.status_code == 404:
            response["X-Robots-Tag"] = "noindex"
        return response


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Bars no private page: a crawler that may not fetch one cannot see that it says "noindex"."""
    sitemap = absolute_url(request, reverse("sitemap"))
    text = f"User-agent: *\nDisallow: /admin/\nDisallow: /news/\n\nSitemap: {sitemap}\n"
    return HttpResponse(text, content_type="text/plain")


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = [reverse(name) for name in INDEXED if not name.endswith("lesson")]
    paths += [reverse("lesson", args=[slug]) for slug in course()]
    return render(request, "pages/sitemap.xml", {"paths": paths}, "application/xml")

from collections.abc import Callable
from functools import cache

from csp.constants import HEADER
from csp.utils import build_policy
from django.conf import settings
from django.http import HttpRequest, HttpResponse


@cache
def policy() -> str:
    """Every page has the same Content-Security-Policy, so it is built once."""
    return str(build_policy())


class PolicyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # Django's pages for debugging have their styles inline.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response[HEADER] = policy()
        return response

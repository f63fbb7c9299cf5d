"""Whether this process is serving anyone, so that work which can wait does."""

import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.support.limits import NoRoomError

LULL_SECONDS = 0.02
LULL_TIMEOUT = 2.0

_being_served: set[HttpRequest] = set()


class TrafficMiddleware:
    """Keeps count of the requests that this process is serving."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        _being_served.add(request)
        try:
            return self.get_response(request)
        finally:
            _being_served.discard(request)


def give_way() -> None:
    """Waits until no request is being served, or raises NoRoomError if no lull comes.

    Threads share one interpreter, so a job that ran beside a move would slow it.
    """
    deadline = time.monotonic() + LULL_TIMEOUT
    while _being_served:
        if time.monotonic() >= deadline:
            raise NoRoomError("This server is busy.")
        time.sleep(LULL_SECONDS)

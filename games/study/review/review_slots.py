"""Reviews may take only some of a web worker's threads, so that the others are free for moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from threading import BoundedSemaphore
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from engine.errors import IllegalError

SLOTS = 2
"""Half of the threads that `ginsite serve` gives a worker."""
SECONDS_TO_WAIT = 2

_free = BoundedSemaphore(SLOTS)


class BusyError(IllegalError):
    def __init__(self) -> None:
        super().__init__("Master is busy with other hands. Please try again in a moment.")


@contextmanager
def review_slot() -> Iterator[None]:
    """Takes a slot, or raises BusyError at once, since a waiting request holds a thread too."""
    if not _free.acquire(blocking=False):
        raise BusyError
    try:
        yield
    finally:
        _free.release()


def reloads_while_busy(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Has the browser do the waiting. A reload would not repeat a form, so that is refused."""

    @wraps(view)
    def patient(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except BusyError:
            if request.method == "POST":
                raise
            response = render(request, "study/review/busy.html", status=202)
            response["Refresh"] = response["Retry-After"] = SECONDS_TO_WAIT
            return response

    return patient

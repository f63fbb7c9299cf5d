"""A stream's address is signed, so that opening one needs no session and no database.

A ticket is for a seat at a game, or for a topic such as one player's notices. A tab has one stream,
and so joins the tickets of its page with commas.
"""

from typing import NamedTuple
from uuid import UUID

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

PREFIX = "/news/"
MAX_TICKETS = 4


class Interests(NamedTuple):
    """What one stream is to be told of."""

    game_id: UUID | None = None
    seat: int = 0
    topics: tuple[str, ...] = ()


def stream_address(game_id: UUID, seat: int) -> str:
    return reverse("news", args=[_signer().sign(f"{game_id.hex}.{seat:d}")])


def topic_address(topic: str) -> str:
    """`topic` is the name of the stream's event, and then perhaps a hyphen and an id."""
    return reverse("news", args=[_signer().sign(topic)])


def read_tickets(path: str) -> Interests | None:
    """Reads a stream's address. None if any ticket in it is not ours."""
    tickets = path.removeprefix(PREFIX).split(",", MAX_TICKETS - 1)
    try:
        values = [_signer().unsign(ticket) for ticket in tickets]
    except signing.BadSignature:
        return None
    topics = tuple(value for value in values if "." not in value)
    for game, seat in (value.split(".") for value in values if "." in value):
        return Interests(UUID(game), int(seat), topics)
    return Interests(topics=topics)


@require_safe
def no_stream(request: HttpRequest, ticket: str) -> HttpResponse:
    """Tells the browser not to ask again, since under WSGI a stream would hold a thread."""
    return HttpResponse(status=204)


def _signer() -> signing.Signer:
    return signing.Signer(salt="news", sep=".")

"""A stream's address is signed, so that opening one needs no session and no database."""

from uuid import UUID

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

PREFIX = "/news/"


def stream_address(game_id: UUID, seat: int) -> str:
    return reverse("news", args=[_signer().sign(f"{game_id.hex}.{seat:d}")])


def read_ticket(path: str) -> tuple[UUID, int] | None:
    try:
        game, seat = _signer().unsign(path.removeprefix(PREFIX)).split(".")
    except signing.BadSignature:
        return None
    return UUID(game), int(seat)


def _signer() -> signing.Signer:
    return signing.Signer(salt="news", sep=".")


@require_safe
def no_stream(request: HttpRequest, ticket: str) -> HttpResponse:
    """Under WSGI a stream would hold a thread. This status tells the browser not to ask again."""
    return HttpResponse(status=204)

"""Which player is making a request: the signed-in user's, or the guest named in the session."""

from collections.abc import Callable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games import limits
from games.models import Player

GUEST_KEY = "guest"


def is_visitor(request: HttpRequest, player: Player) -> bool:
    if player.user_id is None:
        return bool(player.pk == request.session.get(GUEST_KEY))
    return player.user_id == request.user.pk


def find_player(request: HttpRequest) -> Player | None:
    """The visitor's Player, if there is one yet. Merely looking at pages stores nothing."""
    if not hasattr(request, "_player"):
        vars(request)["_player"] = _look_up(request)
    player: Player | None = vars(request)["_player"]
    return player


def ensure_player(request: HttpRequest) -> Player:
    player = vars(request)["_player"] = find_player(request) or _create(request)
    return player


class RenewalMiddleware:
    """A guest's games last as long as the cookie, so each day's first page renews it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        player, now = vars(request).get("_player"), timezone.now()
        if player and player.seen_at < now - timedelta(days=1) and response.status_code < 500:
            Player.objects.filter(pk=player.pk).update(seen_at=now)
            request.session.modified = True
        return response


def _look_up(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        return Player.objects.filter(user=request.user).first()
    if GUEST_KEY in request.session:
        return Player.objects.filter(pk=request.session[GUEST_KEY], user=None).first()
    return None


def _create(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    limits.NEW_GUESTS.spend(limits.address_of(request))
    player = Player.objects.create()
    request.session[GUEST_KEY] = player.pk
    return player

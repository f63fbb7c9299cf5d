"""Which player is making a request: the signed-in user's, or the guest named in the session."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from weakref import WeakKeyDictionary

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.models import Player, User
from games.support import limits
from games.support.sessions import refuse_if_replaced

GUEST_KEY = "guest"

_players: WeakKeyDictionary[HttpRequest, Player | None] = WeakKeyDictionary()
"""Each request's player, so that it is looked up once."""


def is_visitor(request: HttpRequest, player: Player) -> bool:
    """Whether this is the visitor's Player. If so, `find_player` need not look it up again."""
    if player.user_id is None:
        is_theirs = player.pk == request.session.get(GUEST_KEY)
    else:
        is_theirs = player.user_id == request.user.pk
    if is_theirs:
        _players.setdefault(request, player)
    return bool(is_theirs)


def find_player(request: HttpRequest) -> Player | None:
    """Gives the visitor's Player, if there is one yet. Merely looking at pages stores nothing."""
    if request not in _players:
        _players[request] = _look_up(request)
    return _players[request]


def ensure_player(request: HttpRequest) -> Player:
    """Gives the visitor's Player, making a newcomer a guest."""
    player = _players[request] = find_player(request) or _create(request)
    return player


def has_vanished(request: HttpRequest) -> bool:
    """Whether another request has deleted this visitor, or taken them into an account."""
    if request.user.is_authenticated:
        return not User.objects.filter(pk=request.user.pk).exists()
    guest_id = request.session.get(GUEST_KEY)
    return guest_id is not None and not Player.objects.filter(pk=guest_id).exists()


class RenewalMiddleware:
    """Renews the session on each day's first page, since a guest's games last only as long."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        player, now = _players.get(request), timezone.now()
        if player and player.seen_at < now - timedelta(days=1) and response.status_code < 500:
            Player.objects.filter(pk=player.pk).update(seen_at=now)
            request.session.modified = True
        return response


def _look_up(request: HttpRequest) -> Player | None:
    with suppress(Player.DoesNotExist):
        if request.user.is_authenticated:
            return Player.objects.get(user=request.user.pk)
        if GUEST_KEY in request.session:
            return Player.objects.get(pk=request.session[GUEST_KEY], user=None)
    return None


def _create(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    # A new guest's cookie would take the place of the account's.
    refuse_if_replaced(request)
    limits.NEW_GUESTS.spend(limits.address_of(request))
    guest = Player.objects.create()
    request.session[GUEST_KEY] = guest.pk
    return guest

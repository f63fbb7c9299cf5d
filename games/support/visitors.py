"""Which player is making a request: the signed-in user's, or the guest named in the session.

Becoming a guest and signing in both change the session's cookie, and other tabs' requests may be
on their way with the old one. For a few seconds the browser's CSRF secret is a latchkey: it lets
those requests play and start games as the same player. It opens no page of the account.
"""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Player, User
from games.models.rows import find, insert
from games.support import limits

GUEST_KEY = "guest"
LATCHKEY_LIFE = timedelta(seconds=15)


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


def latchkey_holder(request: HttpRequest) -> Player | None:
    key = _latchkey(request)
    if key is None or request.user.is_authenticated:
        return None
    return Player.objects.filter(latchkey=key, latchkey_until__gt=timezone.now()).first()


def give_latchkey(request: HttpRequest, user: User) -> None:
    if key := _latchkey(request):
        Player.objects.filter(latchkey=key).update(latchkey=None)
        until = timezone.now() + LATCHKEY_LIFE
        Player.objects.filter(user=user).update(latchkey=key, latchkey_until=until)


def has_vanished(request: HttpRequest) -> bool:
    """Whether another request has deleted this visitor, or taken them into an account."""
    if request.user.is_authenticated:
        return not User.objects.filter(pk=request.user.pk).exists()
    guest_id = request.session.get(GUEST_KEY)
    return guest_id is not None and not Player.objects.filter(pk=guest_id).exists()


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
        return find(Player, user_id=request.user.pk)
    guest = find(Player, id=request.session[GUEST_KEY]) if GUEST_KEY in request.session else None
    return guest if guest and guest.user_id is None else None


def _create(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    limits.NEW_GUESTS.spend(limits.address_of(request))
    player = _admit(request)
    if player.user_id is None:
        request.session[GUEST_KEY] = player.pk
    return player


def _admit(request: HttpRequest) -> Player:
    """A new guest, unless another tab holds the latchkey. The database decides who was first."""
    key = _latchkey(request)
    guest = Player(latchkey=key, latchkey_until=timezone.now() + LATCHKEY_LIFE)
    try:
        with transaction.atomic():
            insert(guest)
        return guest
    except IntegrityError:
        if holder := latchkey_holder(request):
            return holder
    Player.objects.filter(latchkey=key, latchkey_until__lte=timezone.now()).update(latchkey=None)
    return _admit(request)


def _latchkey(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")[:64]
    return salted_hmac("latchkey", secret, algorithm="sha256").hexdigest() if secret else None

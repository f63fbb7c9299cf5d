"""Which player is making a request: the signed-in user's, or the guest named in the session."""

from datetime import timedelta

from django.http import HttpRequest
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


def _look_up(request: HttpRequest) -> Player | None:
    if request.user.is_authenticated:
        player = Player.objects.filter(user=request.user).first()
    elif GUEST_KEY in request.session:
        player = Player.objects.filter(pk=request.session[GUEST_KEY], user=None).first()
    else:
        return None
    if player and player.seen_at < timezone.now() - timedelta(days=1):
        # A guest's games last as long as the cookie, so each day's first visit renews it.
        Player.objects.filter(pk=player.pk).update(seen_at=timezone.now())
        request.session.modified = True
    return player


def _create(request: HttpRequest) -> Player:
    if request.user.is_authenticated:
        return Player.objects.get_or_create(user=request.user)[0]
    limits.NEW_GUESTS.spend(limits.address_of(request))
    player = Player.objects.create()
    request.session[GUEST_KEY] = player.pk
    return player

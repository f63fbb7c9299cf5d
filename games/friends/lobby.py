"""The lobby. A seek is an invitation with no link, which any account may take."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from engine.errors import IllegalError
from games.friends import clock, invitations
from games.friends.forms import TableForm
from games.friends.queries import live_chairs, open_invitations
from games.models import Chair, Game, Invitation, Player
from games.models.game import Pace
from games.models.locks import lock_players
from games.support.updates.hub import Change

TOPIC = "lobby"
MAX_LISTED = 20
"""At each pace."""
MAX_SEEKS = 3
"""For one player."""
LIFETIMES = {
    Pace.RELAXED.value: timedelta(days=3),
    # Any open page of its owner's renews it. A browser may wake a hidden one only once a minute.
    Pace.LIVE.value: timedelta(seconds=90),
}
RENEWED_AFTER = timedelta(seconds=15)
# A Live game that has been played this recently still has its player's attention.
BUSY = timedelta(minutes=2)


def open_seeks() -> QuerySet[Invitation]:
    return open_invitations().filter(is_seek=True, host__user__is_active=True)


def seeks_for(player: Player | None) -> list[Invitation]:
    """Other players' latest seeks, Live ones first."""
    others = _open_to(player).select_related("host__user", "host__rating")
    latest = others.order_by("-changed_at")
    return [
        seek for pace in (Pace.LIVE, Pace.RELAXED) for seek in latest.filter(pace=pace)[:MAX_LISTED]
    ]


@transaction.atomic
def post(player: Player, form: TableForm) -> Invitation:
    """Puts up a seek, or gives the one that the player has on the same terms."""
    lock_players(player.pk)
    own = open_seeks().filter(host=player)
    if same := own.filter(**form.terms()).first():
        return same
    if own.count() >= MAX_SEEKS:
        raise IllegalError(f"You have {MAX_SEEKS} seeks up. To post another, withdraw one.")
    until = timezone.now() + LIFETIMES[form.cleaned_data["pace"]]
    return form.invite(player, is_seek=True, expires_at=until)


@transaction.atomic
def take(seek: Invitation, chair: Chair) -> Game:
    """Starts a seek's game. A Live one takes down both players' other Live seeks."""
    invitations.lock(seek, chair.player_id)
    if seek.pace != Pace.LIVE or not seek.is_open:
        return invitations.accept(seek, chair)
    if _busy_game(chair.person):
        raise IllegalError("You are in a Live game already. Finish that one first.")
    if _busy_game(seek.host):
        raise IllegalError(f"{seek} has just sat down to another Live game.")
    game = invitations.accept(seek, chair, come_by=timezone.now() + clock.TIME_TO_COME)
    others = open_seeks().filter(pace=Pace.LIVE, host__in=[seek.host_id, chair.player_id])
    others.update(is_cancelled=True, changed_at=timezone.now())
    return game


def play_anyone(player: Player, form: TableForm) -> Game | Invitation:
    """Takes the longest-waiting seek on the form's terms, or else posts one."""
    if form.cleaned_data["pace"] == Pace.LIVE and (game := _busy_game(player)):
        return game
    fitting = _open_to(player).filter(**form.terms()).order_by("changed_at")
    for seek in fitting[:MAX_SEEKS]:
        # Somebody else may get to it first.
        with suppress(IllegalError, Player.DoesNotExist):
            return take(seek, form.chair_for(player))
    return post(player, form)


def keep_seeks_up(player: Player) -> None:
    """Renews a player's Live seeks, since a page of theirs is open."""
    until = timezone.now() + LIFETIMES[Pace.LIVE]
    live = open_invitations().filter(is_seek=True, host=player, pace=Pace.LIVE)
    live.filter(expires_at__lt=until - RENEWED_AFTER).update(expires_at=until)


def clear_lapsed() -> None:
    """Takes lapsed seeks out of the index that the lobby reads."""
    waiting = Invitation.objects.filter(is_seek=True, game=None, is_cancelled=False)
    waiting.filter(expires_at__lte=timezone.now()).update(
        is_cancelled=True, changed_at=timezone.now()
    )


def changes_since(since: datetime) -> Iterator[Change]:
    """The feed of the lobby's stream."""
    rows = Invitation.objects.filter(is_seek=True, changed_at__gt=since).values_list(
        "pk", "changed_at"
    )
    return (Change(TOPIC, str(pk), at) for pk, at in rows)


def _open_to(player: Player | None) -> QuerySet[Invitation]:
    """Other players' seeks, but none where either has blocked the other."""
    if player is None:
        return open_seeks()
    others = open_seeks().exclude(host=player)
    return others.exclude(host__blocks__blocked=player).exclude(host__blocked_by__player=player)


def _busy_game(player: Player) -> Game | None:
    chair = live_chairs(player).filter(game__played_at__gt=timezone.now() - BUSY).first()
    return chair.game if chair else None

"""Which browsers take a player's pushes. A browser's session remembers its own."""

from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.db import transaction
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_decode

from games.models import Player, PushSubscription, User
from games.people.notices.push import is_push_service

MAX_BROWSERS = 10
SESSION_KEY = "push"
AUTH_BYTES = 16


class SubscriptionForm(forms.Form):
    endpoint = forms.CharField(max_length=1000)
    p256dh = forms.CharField(max_length=100)
    auth = forms.CharField(max_length=50)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            endpoint, key, auth = self.cleaned_data.values()
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(key))
            is_sound = is_push_service(endpoint) and len(urlsafe_base64_decode(auth)) == AUTH_BYTES
        except ValueError:
            is_sound = False
        if not is_sound:
            raise forms.ValidationError("This browser’s push service is not one that we know.")


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, columns: dict[str, str]) -> None:
    """Stores this browser's subscription in place of its last. The player's oldest make way."""
    unsubscribe(request)
    stored, _ = PushSubscription.objects.update_or_create(
        endpoint=columns["endpoint"], defaults={"player": player, **columns}
    )
    request.session[SESSION_KEY] = stored.pk
    newest = player.subscriptions.order_by("-pk").values_list("pk", flat=True)[:MAX_BROWSERS]
    player.subscriptions.exclude(pk__in=list(newest)).delete()


def renew(old_endpoint: str, columns: dict[str, str]) -> None:
    """Follows a subscription that its browser has changed. Only that browser knew the old one."""
    if not PushSubscription.objects.filter(endpoint=columns["endpoint"]).exists():
        PushSubscription.objects.filter(endpoint=old_endpoint).update(**columns)


def unsubscribe(request: HttpRequest, **_: Any) -> None:
    PushSubscription.objects.filter(pk=request.session.pop(SESSION_KEY, None)).delete()


def unsubscribe_other_browsers(request: HttpRequest, user: User, **_: Any) -> None:
    """Ends the pushes of the browsers that a new password signs out."""
    others = PushSubscription.objects.exclude(pk=request.session.get(SESSION_KEY, 0))
    others.filter(player__user=user).delete()

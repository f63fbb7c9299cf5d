"""Web push: a notice, encrypted for one browser and handed to that browser's push service."""

import json
import logging
from email.utils import parseaddr
from enum import Enum, auto
from functools import cache
from urllib.parse import urlsplit

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from games.models import Notice, PushSubscription
from games.models.notices import Channel

logger = logging.getLogger(__name__)

SERVICES = (
    ".fcm.googleapis.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)
TIMEOUT_SECONDS = 5
# How long a service keeps a notice for a phone that is asleep.
URGENT_SECONDS, MAX_KEPT_SECONDS = 90, 3 * 24 * 60 * 60


class PushResult(Enum):
    SENT = auto()
    FAILED = auto()
    NOWHERE = auto()
    """The player has no browser that takes pushes."""


def is_push_service(endpoint: str) -> bool:
    """Whether we may call an address. It comes from a browser, which could name any host."""
    if settings.PUSH_STAND_IN and endpoint.startswith(f"{settings.PUSH_STAND_IN}/"):
        return True
    address = urlsplit(endpoint)
    is_bare_host = address.netloc.replace(".", "").replace("-", "").isalnum()
    return address.scheme == "https" and is_bare_host and f".{address.netloc}".endswith(SERVICES)


@cache
def _private_key() -> ec.EllipticCurvePrivateKey:
    """Derives the site's VAPID key from its secret key, which all of its servers share."""
    secret = salted_hmac("web push", "vapid", algorithm="sha256").digest()
    # One bit less than the curve's order, so that it is always a valid key.
    return ec.derive_private_key((int.from_bytes(secret) >> 1) + 1, ec.SECP256R1())


@cache
def public_key() -> str:
    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def send(notice: Notice) -> PushResult:
    """Pushes a notice to each of its player's browsers. One that takes it is enough."""
    subscriptions = () if Channel.PUSH in notice.player.muted else notice.player.subscriptions.all()
    results = {_send_to(subscription, notice) for subscription in subscriptions}
    return next((best for best in PushResult if best in results), PushResult.NOWHERE)


def _send_to(subscription: PushSubscription, notice: Notice) -> PushResult:
    try:
        _post(subscription, notice)
    except WebPushException as error:
        status = None if error.response is None else error.response.status_code
        if status in (404, 410):
            subscription.delete()
            return PushResult.NOWHERE
        logger.warning("A push was refused, with status %s", status)
    except requests.RequestException as error:
        logger.warning("A push was not sent: %s", type(error).__name__)
    else:
        return PushResult.SENT
    return PushResult.FAILED


def _post(subscription: PushSubscription, notice: Notice) -> None:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    longest = URGENT_SECONDS if notice.is_urgent else MAX_KEPT_SECONDS
    with requests.Session() as session:
        session.max_redirects = 0
        webpush(
            {"endpoint": subscription.endpoint, "keys": keys},
            json.dumps({"text": str(notice), "address": notice.address, "subject": notice.subject}),
            Vapid(_private_key()),
            # A new dict each time, since the library writes the service's name into it.
            {"sub": _contact()},
            ttl=min(longest, int((notice.expires_at - timezone.now()).total_seconds())),
            headers={"Urgency": "high" if notice.is_urgent else "normal"},
            timeout=TIMEOUT_SECONDS,
            requests_session=session,
        )


def _contact() -> str:
    """Whom a push service may write to about us. Apple's refuses an address at localhost."""
    address = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    return f"mailto:{address if '.' in address.partition('@')[2] else 'gin@example.com'}"

"""Makes a form that is sent twice act once.

The repeat gets the first's redirect and cookies, because on a double click the browser drops the
first answer. If the first is still running, the repeat gets REPEATED_FORM_VIEW. The database
decides which came first, whatever their servers.
"""

from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from hashlib import sha256
from secrets import token_bytes

from django.conf import settings
from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template import Context, Library
from django.urls import get_callable
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.html import format_html

from games.models import IdempotencyKey

KEY_FIELD = "form_key"
# A request that has given no answer for this long has died with its worker.
RUNNING_TIMEOUT = timedelta(seconds=30)
# Long enough for a second press to arrive, and too short for one that is meant, after Back.
REPEAT_TIMEOUT = timedelta(seconds=15)
_CLAIMED = "IDEMPOTENCY_KEY"
# The view meets the same fault and explains it, and an answer is worth more than its key.
_UNAVAILABLE = (OperationalError, InterfaceError)

register = Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: Context) -> str:
    """Takes the place of Django's tag and adds a key, so that no form lacks one."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}">'
        '<input type="hidden" name="{}" value="{}">',
        context.get("csrf_token", ""),
        KEY_FIELD,
        # Shaped like the token, and so never mistaken for a deck's fingerprint or seed.
        b32encode(token_bytes(40)).decode(),
    )


class IdempotencyMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if _CLAIMED in request.META:
            with suppress(*_UNAVAILABLE):
                _keep_answer(request.META[_CLAIMED], response)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        # The table's own requests name a revision, which does the same job for nothing.
        if "HTTP_HX_REQUEST" in request.META or KEY_FIELD not in request.POST:
            return None
        fingerprint = _fingerprint(request)
        with suppress(*_UNAVAILABLE):
            if first := _claim(fingerprint, _browser(request)):
                return _answer_repeat(request, first)
            request.META[_CLAIMED] = fingerprint
        return None


def _claim(fingerprint: str, browser: str) -> IdempotencyKey | None:
    """Stores a form's key, or else gives the key of the request that it repeats."""
    expires_at = timezone.now() + RUNNING_TIMEOUT
    with suppress(IntegrityError), transaction.atomic():
        IdempotencyKey.objects.create(pk=fingerprint, browser=browser, expires_at=expires_at)
        return None
    if first := IdempotencyKey.objects.filter(pk=fingerprint).first():
        if not _is_spent(first):
            return first
        IdempotencyKey.objects.filter(pk=fingerprint, expires_at=first.expires_at).delete()
    return _claim(fingerprint, browser)


def _is_spent(key: IdempotencyKey) -> bool:
    """Whether a press would now be meant: after a while, or after share, revoke and Back."""
    later = IdempotencyKey.objects.filter(browser=key.browser, expires_at__gt=key.expires_at)
    return key.expires_at <= timezone.now() or (bool(key.location) and later.exists())


def _keep_answer(fingerprint: str, response: HttpResponse) -> None:
    """Stores a redirect. Any other answer changed nothing, so the form may be tried again."""
    key = IdempotencyKey.objects.filter(pk=fingerprint)
    if isinstance(response, HttpResponseRedirect) and response.status_code == 302:
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        expires_at = timezone.now() + REPEAT_TIMEOUT
        key.update(location=response.url, cookies=cookies, expires_at=expires_at)
    else:
        key.delete()


def _answer_repeat(request: HttpRequest, first: IdempotencyKey) -> HttpResponse | None:
    """Answers the browser that sent the first. Any other is left to fail the CSRF check."""
    if not first.location:
        still_running: HttpResponse = get_callable(settings.REPEATED_FORM_VIEW)(request)
        return still_running
    response = HttpResponseRedirect(first.location)
    for cookie in first.cookies:
        response.cookies.load(cookie)
    # A sign-in gives the browser a new secret, which it may have by now.
    given = response.cookies.get(settings.CSRF_COOKIE_NAME)
    has_new_secret = given and given.value == request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return response if has_new_secret or first.browser == _browser(request) else None


def _fingerprint(request: HttpRequest) -> str:
    """Digests the form's address and all that was sent with it, its key included."""
    uploads = []
    for _, files in request.FILES.lists():
        for file in files:
            uploads.append(sha256(file.read()).hexdigest())
            file.seek(0)
    return _digest(ascii((request.get_full_path(), sorted(request.POST.lists()), uploads)))


def _browser(request: HttpRequest) -> str:
    return _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))


def _digest(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()

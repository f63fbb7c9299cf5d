"""The database decides which of two requests for one form came first, whatever their servers."""

import time
from datetime import timedelta

from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone

from games.models import IdempotencyKey
from games.models.rows import as_stored, find
from games.models.statements import change

# A request that has given no answer for this long has died with its worker.
PATIENCE = timedelta(seconds=30)
# Long enough for a second press to arrive, and too short for one that is meant, after Back.
MEMORY = timedelta(seconds=15)
POLL_SECONDS = 0.05

_CLAIM = """
    INSERT INTO games_idempotencykey AS old (fingerprint, browser, location, cookies, expires_at)
    VALUES (%s, %s, '', '[]', %s)
    ON CONFLICT (fingerprint) DO UPDATE
    SET location = '', cookies = '[]', expires_at = excluded.expires_at WHERE old.expires_at <= %s
"""
_FORGET = (
    "DELETE FROM games_idempotencykey WHERE browser = %s AND fingerprint <> %s AND location <> ''"
)
_SETTLE = """
    UPDATE games_idempotencykey SET location = %s, cookies = %s, expires_at = %s
    WHERE fingerprint = %s
"""


def claim(fingerprint: str, browser: str) -> IdempotencyKey:
    """A blank receipt for the first to ask. Others wait, and get it with the first's answer."""
    while not change(_CLAIM, [fingerprint, browser, _time_in(PATIENCE), _time_in(timedelta())]):
        receipt = find(IdempotencyKey, fingerprint=fingerprint)
        if receipt and receipt.location:
            return receipt
        time.sleep(POLL_SECONDS)
    return IdempotencyKey(fingerprint=fingerprint, browser=browser)


def forget_earlier(receipt: IdempotencyKey, browsers: list[str]) -> None:
    """Share, revoke, Back, share: after another form, a press is no longer a repeat."""
    for browser in browsers:
        change(_FORGET, [browser, receipt.pk])


def settle(receipt: IdempotencyKey, response: HttpResponse) -> None:
    """Keeps a redirect. Any other answer changed nothing, so the form may be tried again."""
    if isinstance(response, HttpResponseRedirect) and response.status_code == 302:
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        answer = [response.url, as_stored(IdempotencyKey, "cookies", cookies), _time_in(MEMORY)]
        change(_SETTLE, [*answer, receipt.pk])
    else:
        IdempotencyKey.objects.filter(pk=receipt.pk).delete()


def answer_again(receipt: IdempotencyKey) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    for cookie in receipt.cookies:
        response.cookies.load(cookie)
    return response


def _time_in(wait: timedelta) -> object:
    return as_stored(IdempotencyKey, "expires_at", timezone.now() + wait)

"""The database decides which of two requests for one form came first, whatever their servers."""

import time
from datetime import timedelta

from django.http import HttpResponse, HttpResponseRedirect
from django.utils import timezone

from games.models import Receipt

# A request that has given no answer for this long has died with its worker.
PATIENCE = timedelta(seconds=30)
# Long enough for a second press to arrive, and too short for one that is meant, after Back.
MEMORY = timedelta(seconds=15)
POLL_SECONDS = 0.05


def claim(fingerprint: str, browser: str) -> Receipt:
    """A blank receipt for the first to ask. Others wait, and get it with the first's answer."""
    same_form = Receipt.objects.filter(fingerprint=fingerprint)
    while True:
        now = timezone.now()
        receipt, is_first = Receipt.objects.get_or_create(
            fingerprint=fingerprint, defaults={"browser": browser, "expires_at": now + PATIENCE}
        )
        if receipt.expires_at <= now:
            same_form.filter(expires_at__lte=now).delete()
        elif is_first or receipt.location:
            return receipt
        else:
            time.sleep(POLL_SECONDS)


def forget_earlier(receipt: Receipt, browsers: list[str]) -> None:
    """Share, revoke, Back, share: after another form, a press is no longer a repeat."""
    earlier = Receipt.objects.filter(browser__in=browsers).exclude(pk=receipt.pk)
    earlier.exclude(location="").delete()


def settle(receipt: Receipt, response: HttpResponse) -> None:
    """Keeps a redirect. Any other answer changed nothing, so the form may be tried again."""
    row = Receipt.objects.filter(pk=receipt.pk)
    if isinstance(response, HttpResponseRedirect):
        cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        row.update(location=response.url, cookies=cookies, expires_at=timezone.now() + MEMORY)
    else:
        row.delete()


def answer_again(receipt: Receipt) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    for cookie in receipt.cookies:
        response.cookies.load(cookie)
    return response

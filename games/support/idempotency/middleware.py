"""Twice is once: a form's repeat is not acted on, and gets the first's redirect and cookies.

On a double click the browser drops the first answer, and with it any new session cookie.
"""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from games.support.idempotency import receipts
from games.support.idempotency.keys import KEY_FIELD
from games.support.idempotency.old_tabs import secret_of_form, secrets_of

# The view meets the same fault and explains it, and an answer is worth more than its receipt.
_UNAVAILABLE = (OperationalError, InterfaceError)


class RepeatMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if receipt := vars(request).get("_receipt"):
            with suppress(*_UNAVAILABLE):
                receipts.settle(receipt, response)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        # The table's own requests name a revision, which does the same job for nothing.
        if "HTTP_HX_REQUEST" in request.META or KEY_FIELD not in request.POST:
            return None
        # Cookies must go only to the browser that the form was drawn for.
        if secret := secret_of_form(request):
            with suppress(*_UNAVAILABLE):
                return _answer_if_repeated(request, secret)
        return None


def _answer_if_repeated(request: HttpRequest, secret: str) -> HttpResponse | None:
    receipt = receipts.claim(_fingerprint(request), browser=_digest(secret))
    if receipt.location:
        return receipts.answer_again(receipt)
    vars(request)["_receipt"] = receipt
    receipts.forget_earlier(receipt, [_digest(each) for each in secrets_of(request)])
    return None


def _fingerprint(request: HttpRequest) -> str:
    """The form's address and all that was sent with it, its key and CSRF token included."""
    uploads = []
    for _, files in request.FILES.lists():
        for file in files:
            uploads.append(sha256(file.read()).hexdigest())
            file.seek(0)
    return _digest(ascii((request.get_full_path(), sorted(request.POST.lists()), uploads)))


def _digest(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()

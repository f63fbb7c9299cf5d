"""The address of the page that reports or blocks somebody, or reports what players have named.

It is signed, so only a visitor who has been shown a name can reach its page.
"""

from django.core.signing import Signer
from django.urls import reverse

SALT = "report"


def report_address(kind: str, pk: object, guest_name: str = "") -> str:
    """`kind` is a model's name in small letters. A guest has no name but that at one table."""
    return reverse("report", args=[Signer(salt=SALT).sign_object([kind, str(pk), guest_name])])

"""Finds accounts by name or address, and the addresses of an account.

An address counts only while it is both confirmed and the account's `email`, which staff can change.
"""

from allauth.account.models import EmailAddress, EmailConfirmationHMAC

from games.models import User
from games.models.players import name_key


def confirmed_address(user: User) -> str:
    address = user.email.lower()
    return address if address and owner_of(address) == user else ""


def waiting_address(user: User) -> str:
    """The address that the account has asked for and not yet confirmed, if any."""
    if user.email and not confirmed_address(user):
        return user.email.lower()
    change = EmailAddress.objects.filter(user=user, verified=False, primary=False).last()
    return change.email if change else ""


def owner_of(address: str) -> User | None:
    row = EmailAddress.objects.filter(email=address, verified=True).select_related("user").first()
    return row.user if row and row.user.email.lower() == address else None


def account_called(login: str) -> User | None:
    """Finds the account with this address or name, or else the last to have had the name."""
    if "@" in login:
        return owner_of(login.lower())
    # The database's own case folding covers only ASCII on SQLite, and no Unicode forms.
    key = name_key(login)
    former = User.objects.filter(player__former_names__name_key=key)
    return (
        User.objects.filter(name_key=key).first()
        or former.order_by("player__former_names__changed_at").last()
    )


def address_to_confirm(key: str) -> EmailAddress | None:
    """What a mailed link is for, unless it has expired, been used or been overtaken."""
    link = EmailConfirmationHMAC.from_key(key)
    row = link.email_address if link else None
    return row if row and row.email == waiting_address(row.user) else None

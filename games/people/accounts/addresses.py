"""Changes to an account's address. A confirmed one stays in use until the next is confirmed."""

from allauth.account.models import EmailAddress
from django.db import IntegrityError, transaction

from engine.errors import IllegalError
from games.models import User
from games.people.accounts.alerts import tell_old_address
from games.people.accounts.queries import confirmed_address, owner_of


@transaction.atomic
def ask_for(user: User, address: str) -> EmailAddress:
    """Makes this the one address that awaits confirmation."""
    _lock(user)
    kept = confirmed_address(user)
    others = EmailAddress.objects.filter(user=user).exclude(email=kept)
    others.exclude(email=address, verified=False).delete()
    _set_email(user, kept or address)
    return EmailAddress.objects.update_or_create(
        user=user, email=address, defaults={"primary": kept in ("", address)}
    )[0]


@transaction.atomic
def confirm(user: User, address: str) -> None:
    _lock(user)
    old = confirmed_address(user)
    if owner_of(address) is None:
        # Whoever had it confirmed has been given another by staff.
        EmailAddress.objects.filter(email=address, verified=True).delete()
    mine = EmailAddress.objects.filter(user=user)
    if not mine.filter(email=address).exists():
        raise IllegalError("Your account no longer asks for that address.")
    mine.exclude(email=address).delete()
    try:
        mine.update(verified=True, primary=True)
    except IntegrityError:
        raise IllegalError(
            "You have confirmed that address for another account. Remove it there first."
        ) from None
    _set_email(user, address)
    tell_old_address(user, old)


@transaction.atomic
def remove(user: User, address: str) -> None:
    _lock(user)
    old = confirmed_address(user)
    EmailAddress.objects.filter(user=user, email=address).delete()
    if user.email.lower() == address:
        _set_email(user, "")
    tell_old_address(user, old)


def _lock(user: User) -> None:
    user.refresh_from_db(from_queryset=User.objects.select_for_update())


def _set_email(user: User, address: str) -> None:
    user.email = address
    user.save(update_fields=["email"])

"""What staff can do to an account, a guest, a club or an event. Each act tells its subject.

The admin, which calls these, keeps the log.
"""

from collections.abc import Iterable
from datetime import timedelta
from secrets import randbelow

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Left, Replace
from django.urls import reverse
from django.utils import timezone

from games.contests.clubs import events, members
from games.contests.clubs.access import lock
from games.contests.clubs.queries import member_ids
from games.friends import invitations
from games.friends.forms import NAMES
from games.friends.leaving import open_tables, resign_all
from games.friends.queries import open_invitations
from games.models import Club, Event, Notice, Player, Topic, User
from games.models.locks import lock_belongings, lock_players
from games.models.moderation import Ruling, subject_of
from games.models.players import why_taken
from games.moderation.reports import rule_on
from games.people.accounts import renaming
from games.people.accounts.alerts import tell_of_staff
from games.people.accounts.staff import STANDING
from games.people.notices.sending import notify

TOLD_FOR = timedelta(days=365)
"""How long a notice from staff waits for a player who is away."""
_TEXT_LENGTH = Notice._meta.get_field("text").max_length or 0


def tell(to: int | Iterable[int], subject: str, text: str, address: str) -> None:
    notify(to, Topic.STAFF, subject, text, address, until=timezone.now() + TOLD_FOR)


def neutral_name(word: str) -> str:
    """A name to stand in for one that is taken away, such as Player 48213."""
    while why_taken(name := f"{word} {10_000 + randbelow(90_000)}"):
        pass
    return name


@transaction.atomic
def rename_account(player: Player, name: str) -> None:
    renaming.rename(player, name, by_staff=True)
    rule_on(player, Ruling.RENAMED)
    tell(player.pk, "name", f"The staff have changed your name to {name}", reverse("change-name"))


@transaction.atomic
def rename_guest(guest: Player) -> None:
    """Calls a guest by the name of their face, at every table that they have had."""
    lock_players(guest.pk)
    lock_belongings(guest)
    for rows in (guest.invitations, guest.chairs, guest.sent_notices):
        for face in set(rows.exclude(guest_name="").values_list("face", flat=True)):
            rows.filter(face=face).update(guest_name=NAMES.get(face, ""))
    guest.blocked_by.update(guest_name="")
    rule_on(guest, Ruling.RENAMED)
    text = "The staff have taken away the name that you gave at your tables"
    tell(guest.pk, "name", text, reverse("terms"))


@transaction.atomic
def close_account(player: Player, reason: str = "") -> None:
    """Shuts an account out and hides its name. Nobody is left waiting for it."""
    lock_players(player.pk)
    lock_belongings(player)
    User.objects.filter(player=player).update(is_active=False)
    members.step_down(player)
    resign_all(player, open_tables(player))
    rule_on(player, Ruling.CLOSED)
    text = "The staff have closed your account" + (f", for this: {reason.lower()}" * bool(reason))
    _tell_of_standing(player, text, reverse("account_inactive"))
    # Each locks its invitee too, which the order of locks forbids by now.
    transaction.on_commit(lambda: _cancel_invitations(player))


@transaction.atomic
def reopen_account(player: Player) -> None:
    User.objects.filter(player=player).update(is_active=True)
    _tell_of_standing(player, "The staff have reopened your account", reverse("account"))


@transaction.atomic
def rename_club(club: Club, name: str) -> None:
    if lock(club):
        _rename(club, name, club)
        events.retitle_games(club.events.all())


@transaction.atomic
def rename_event(event: Event, name: str) -> None:
    if lock(event.club):
        _rename(event, name, event.club)
        events.retitle_games(Event.objects.filter(pk=event.pk))


@transaction.atomic
def close_club(club: Club) -> None:
    """Closes a club for good. Its members keep their games, without the names that it gave them."""
    if lock(club):
        rename_club(club, "a closed club")
        club.events.update(name="An event")
        events.retitle_games(club.events.all())
        text = "The staff have closed a club that you were in"
        tell(member_ids(club), f"staff-{subject_of(club)}", text, reverse("clubs"))
        members.dissolve(club)


def _rename(named: Club | Event, name: str, club: Club) -> None:
    """Renames it, in the notices that its members have had too, and tells the organiser."""
    told = Notice.objects.filter(player__in=member_ids(club), address__contains=str(club.pk))
    told.update(text=Left(Replace("text", Value(named.name), Value(name)), _TEXT_LENGTH))
    named.name = name
    named.save(update_fields=["name"])
    rule_on(named, Ruling.RENAMED)
    text = f"The staff have changed your {named._meta.verbose_name}’s name to {name}"
    organiser = member_ids(club).filter(is_organiser=True)
    tell(organiser, f"staff-{subject_of(named)}", text, named.get_absolute_url())


def _tell_of_standing(player: Player, text: str, address: str) -> None:
    tell(player.pk, STANDING, text, address)
    tell_of_staff(User.objects.get(player=player), text)


def _cancel_invitations(player: Player) -> None:
    for invitation in open_invitations().filter(host=player):
        invitations.cancel(invitation)

"""What staff can do to a player, a club, an event or a tournament. Each act tells its subject.

The admin, which calls these, keeps the log.
"""

import re
from collections.abc import Iterable
from datetime import timedelta
from secrets import randbelow

from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.contests.clubs import events, members
from games.contests.clubs.access import lock
from games.contests.clubs.queries import member_ids
from games.contests.tournaments import progress
from games.contests.tournaments import renaming as tournaments
from games.contests.tournaments.telling import addresses_in_notices
from games.friends import invitations
from games.friends.forms import NAMES
from games.friends.leaving import open_tables, resign_all
from games.friends.queries import open_invitations
from games.models import Club, Entrant, Event, Notice, Player, Topic, Tournament, User
from games.models.locks import lock_belongings, lock_players, lock_rows
from games.models.moderation import Ruling, Titled, club_of, subject_of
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
    progress.reconsider(player)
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
def rename(named: Titled, name: str) -> None:
    """Renames a club, an event, or a tournament and its repeats, and tells the organiser."""
    club = club_of(named)
    if club and not lock(club):
        return
    named.refresh_from_db()
    for one in tournaments.lock_namesakes(named) if isinstance(named, Tournament) else [named]:
        _rename_everywhere(one, name)
        rule_on(one, Ruling.RENAMED)
    named.name = name
    text = f"The staff have changed your {named._meta.verbose_name}’s name to {name}"
    _tell_organiser(named, subject_of(named), text)


@transaction.atomic
def rename_walk_in(entrant: Entrant) -> str:
    """Gives a walk-in a neutral name, and returns it."""
    tournament, name = entrant.tournament, neutral_name("Player")
    if tournament.club is None or lock(tournament.club):
        tournaments.rename_walk_in(entrant, name)
        rule_on(tournament, Ruling.RENAMED)
        text = f"The staff have changed a walk-in’s name to {name}, in {tournament}"
        _tell_organiser(tournament, subject_of(entrant), text)
    return name


@transaction.atomic
def clear_note(club: Club) -> None:
    if lock(club):
        club.note = ""
        club.save(update_fields=["note"])
        rule_on(club, Ruling.CLEARED)
        _tell_organiser(club, f"note-{club.pk}", f"The staff have cleared the note of {club}")


@transaction.atomic
def close_club(club: Club) -> None:
    """Closes a club for good. Its members keep their games, without the names that it gave them."""
    if lock(club):
        lock_rows(club.tournaments.all())
        for tournament in club.tournaments.all():
            _rename_everywhere(tournament, "A tournament")
        club.events.update(name="An event")
        _rename_everywhere(club, "a closed club")
        text = "The staff have closed a club that you were in"
        tell(member_ids(club), f"staff-{subject_of(club)}", text, reverse("clubs"))
        members.dissolve(club)


def _rename_everywhere(named: Titled, name: str) -> None:
    """Renames it, then its games, and then its notices, which is the order that a move locks in."""
    old = named.name
    if isinstance(named, Tournament):
        tournaments.rename(named, name)
    else:
        named.name = name
        named.save(update_fields=["name"])
        own = named.events.all() if isinstance(named, Club) else Event.objects.filter(pk=named.pk)
        events.retitle_games(own)
    notices = Notice.objects.filter(_may_name(named), text__contains=old)
    # Only as whole words, since a name can be one letter, or "who".
    as_words = re.compile(rf"(?<![\w{{]){re.escape(old)}(?!\w)")
    for text in set(notices.values_list("text", flat=True)):
        notices.filter(text=text).update(text=name.join(as_words.split(text))[:_TEXT_LENGTH])


def _may_name(named: Titled) -> Q:
    """Selects the notices that could hold its name."""
    if isinstance(named, Tournament):
        return Q(address__in=addresses_in_notices(named))
    if isinstance(named, Event):
        return Q(address__contains=str(named.club_id))
    of_tournaments = Q(address__in=[one.get_absolute_url() for one in named.tournaments.all()])
    return Q(address__contains=str(named.pk)) | Q(subject=str(named.pk)) | of_tournaments


def _tell_organiser(named: Titled, subject: str, text: str) -> None:
    """A public tournament has none to tell, since staff run it."""
    if club := club_of(named):
        organiser = member_ids(club).filter(is_organiser=True)
        tell(organiser, f"staff-{subject}", text, named.get_absolute_url())


def _tell_of_standing(player: Player, text: str, address: str) -> None:
    tell(player.pk, STANDING, text, address)
    tell_of_staff(User.objects.get(player=player), text)


def _cancel_invitations(player: Player) -> None:
    for invitation in open_invitations().filter(host=player):
        invitations.cancel(invitation)

"""A club from its founding to its close, and who is in it."""

from collections.abc import Iterable

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from engine.errors import IllegalError
from games.contests.clubs import events, queries, standings
from games.contests.clubs.access import as_organiser, as_organiser_or_deputy, lock
from games.contests.daily import dates
from games.models import Club, Membership, Player, Topic
from games.models.clubs import MAX_CLUBS, MAX_DEPUTIES, MAX_MEMBERS
from games.models.locks import lock_rows
from games.models.play import new_token
from games.people.notices.sending import notify, withdraw
from games.support import limits

DEAD_LINK = "This link has been replaced, or its club has closed. Ask the organiser for a new one."
REMOVED = "The organiser has removed you from this club, and only they can let you back in."
CLUB_IS_FULL = f"This club is full: it has {MAX_MEMBERS} members, the most that a club can have."
TOO_MANY_CLUBS = f"You are in {MAX_CLUBS} clubs, the most that a player can be. Leave one first."


@transaction.atomic
def found(player: Player, name: str) -> Club:
    _lock_player(player)
    if _has_no_room(player):
        raise IllegalError(TOO_MANY_CLUBS)
    limits.NEW_CLUBS.spend(player.pk)
    first = dates.first_open()
    club = Club.objects.create(name=name, founded_on=first, open_from=first)
    club.memberships.create(player=player, is_organiser=True)
    return club


def join(player: Player, club: Club) -> None:
    """Adds a player to the club, as its link found it. Joining twice is joining once."""
    token = club.token
    standings.settle(club)
    with transaction.atomic():
        _lock_player(player)
        if not lock(club) or club.token != token:
            raise IllegalError(DEAD_LINK)
        if queries.is_member(player, club):
            return
        if reason := why_not_join(player, club):
            raise IllegalError(reason)
        club.memberships.create(player=player)
        club.former_members.remove(player)
        withdraw(player.pk, club.pk)
        events.reinstate(player, club)
        _count_heads(club)


def why_not_join(player: Player | None, club: Club) -> str:
    if player and club.removals.filter(player=player).exists():
        return REMOVED
    if club.size >= MAX_MEMBERS:
        return CLUB_IS_FULL
    return TOO_MANY_CLUBS if player and _has_no_room(player) else ""


def leave(you: Membership) -> None:
    standings.settle(you.club)
    with transaction.atomic():
        if lock(you.club):
            _remove_member(you.player, you.club)


@transaction.atomic
def leave_clubs(player: Player) -> None:
    """Takes a player out of every club, before their account is deleted."""
    _lock_player(player)
    for membership in player.memberships.select_related("club").order_by("club"):
        leave(membership)


def remove(you: Membership, player: Player) -> None:
    """Takes a player out of the club, if they are still in it, and bars them."""
    if player.pk == you.player_id:
        raise IllegalError("You cannot remove yourself, but you can leave the club.")
    standings.settle(you.club)
    with transaction.atomic():
        is_there = _lock_player(player)
        with as_organiser(you) as club:
            if is_there:
                club.removals.get_or_create(player=player)
                if queries.is_member(player, club):
                    _tell(
                        [player.pk],
                        club,
                        f"The organiser has removed you from {club}",
                        reverse("clubs"),
                    )
                _remove_member(player, club)


def let_back(you: Membership, player_id: int) -> None:
    with as_organiser(you) as club:
        club.removals.filter(player__id=player_id).delete()


def hand_over(you: Membership, member: Membership) -> None:
    if member.is_closed:
        raise IllegalError("That account is closed, so the club is still yours.")
    with as_organiser(you) as club:
        club.memberships.filter(pk=you.pk).update(is_organiser=False)
        withdraw(you.player_id, club.pk)
        if not club.memberships.filter(pk=member.pk).update(is_organiser=True, is_deputy=False):
            raise IllegalError(f"{member} has left the club, so it is still yours.")
        _tell_organiser(member)


def set_deputy(you: Membership, member: Membership, *, is_deputy: bool) -> None:
    """Makes a member a deputy, or an ordinary member again."""
    with as_organiser(you) as club:
        limits.CLUB_CHANGES.spend(you.player_id)
        others = club.memberships.filter(is_deputy=True).exclude(pk=member.pk)
        if is_deputy and others.count() >= MAX_DEPUTIES:
            raise IllegalError(f"A club can have {MAX_DEPUTIES} deputies. Relieve one first.")
        to_change = club.memberships.filter(pk=member.pk, is_organiser=False)
        if to_change.exclude(is_deputy=is_deputy).update(is_deputy=is_deputy):
            text = f"You are {'now' if is_deputy else 'no longer'} a deputy of {club}"
            _tell([member.player_id], club, text, club.get_absolute_url())


def pin_note(you: Membership, note: str) -> None:
    with as_organiser_or_deputy(you) as club:
        limits.CLUB_CHANGES.spend(you.player_id)
        club.note = note
        club.save(update_fields=["note"])


@transaction.atomic
def step_down(player: Player) -> None:
    """Passes on the clubs of an organiser whose account is closed, so that they can be run."""
    for you in player.memberships.filter(is_organiser=True).select_related("club").order_by("club"):
        if lock(you.club):
            you.club.memberships.filter(pk=you.pk).update(is_organiser=False)
            _find_organiser(you.club)


def rename(you: Membership, name: str) -> None:
    with as_organiser(you) as club:
        club.name = name
        club.save(update_fields=["name"])
    events.retitle_games(club.events.all())


def replace_link(you: Membership, token: str) -> None:
    """Replaces the link that the page showed. So an old tab cannot undo a new one."""
    with as_organiser(you) as club:
        if club.token == token:
            club.old_links.create(token=token)
            club.token = new_token()
            club.save(update_fields=["token"])


def close(you: Membership) -> None:
    with as_organiser(you) as club:
        others = queries.member_ids(club).exclude(pk=you.pk)
        _tell(others, club, f"The organiser has closed {club}", reverse("clubs"))
        dissolve(club)


def _lock_player(player: Player) -> bool:
    """Locks a player, which keeps two tabs from one last place. False if they are deleted."""
    return bool(Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first())


def _has_no_room(player: Player) -> bool:
    return player.memberships.count() >= MAX_CLUBS


def _remove_member(player: Player, club: Club) -> None:
    if not club.memberships.filter(player=player).delete()[0]:
        return
    if not club.memberships.exists():
        dissolve(club)
        return
    club.former_members.add(player)
    # Each withdraws whoever is no longer a member, when it is next moved on.
    club.tournaments.filter(entrants__player=player, finished_at=None).update(due_at=timezone.now())
    events.withdraw_notices([player.pk], queries.planned_events(club))
    _find_organiser(club)
    events.withdraw(player, club)
    _count_heads(club)


def _find_organiser(club: Club) -> None:
    if not club.memberships.filter(is_organiser=True).exists():
        heir = queries.in_line(club)[0]
        club.memberships.filter(pk=heir.pk).update(is_organiser=True, is_deputy=False)
        _tell_organiser(heir)


def _count_heads(club: Club) -> None:
    club.size = club.memberships.count()
    club.save(update_fields=["size"])


def dissolve(club: Club) -> None:
    """Deletes a locked club, and leaves its members the events that they have played."""
    lock_rows(club.tournaments.all())
    member_ids = list(queries.member_ids(club))
    events.withdraw_notices(member_ids, queries.planned_events(club))
    for tournament in club.tournaments.all():
        withdraw(member_ids, tournament.notice_subject)
    events.leave_to_players(club)
    Club.objects.filter(pk=club.pk).delete()


def _tell_organiser(heir: Membership) -> None:
    club = heir.club
    _tell([heir.player_id], club, f"You are now the organiser of {club}", club.get_absolute_url())


def _tell(players: Iterable[int], club: Club, text: str, address: str) -> None:
    notify(players, Topic.CLUB, club.pk, text, address)

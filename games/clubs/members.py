"""A club from its founding to its close, and who is in it."""

from django.db import transaction

from engine.errors import IllegalError
from games import limits
from games.clubs import events, queries, tables
from games.clubs.access import as_organiser, lock
from games.models import Attempt, Club, Membership, Player
from games.models.clubs import MOST_CLUBS, MOST_MEMBERS
from games.models.play import new_token

DEAD_LINK = "This link has been replaced, or its club has closed. Ask the organiser for a new one."
REMOVED = "The organiser has removed you from this club, and only they can let you back in."
CLUB_IS_FULL = f"This club is full: it has {MOST_MEMBERS} members, the most that a club can have."
TOO_MANY_CLUBS = f"You are in {MOST_CLUBS} clubs, the most that a player can be. Leave one first."


@transaction.atomic
def found(player: Player, name: str) -> Club:
    _lock_player(player)
    if _has_no_room(player):
        raise IllegalError(TOO_MANY_CLUBS)
    limits.NEW_CLUBS.spend(player.pk)
    club = Club.objects.create(name=name)
    club.memberships.create(player=player, is_organiser=True)
    return club


@transaction.atomic
def join(player: Player, club: Club) -> None:
    """`club` is as its link found it. Joining twice is joining once."""
    token = club.token
    _lock_player(player)
    if not lock(club) or club.token != token:
        raise IllegalError(DEAD_LINK)
    if queries.is_member(player, club):
        return
    if reason := why_not_join(player, club):
        raise IllegalError(reason)
    club.memberships.create(player=player)
    events.reinstate(player, club)
    _count_heads(club)


def why_not_join(player: Player | None, club: Club) -> str:
    if player and club.removals.filter(player=player).exists():
        return REMOVED
    if club.size >= MOST_MEMBERS:
        return CLUB_IS_FULL
    return TOO_MANY_CLUBS if player and _has_no_room(player) else ""


def leave(you: Membership) -> None:
    tables.settle(you.club)
    with transaction.atomic():
        if lock(you.club):
            _see_out(you.player, you.club)


@transaction.atomic
def leave_clubs(player: Player) -> None:
    """Before an account is deleted."""
    _lock_player(player)
    for membership in player.memberships.select_related("club").order_by("club"):
        leave(membership)


def remove(you: Membership, member: Membership) -> None:
    if member == you:
        raise IllegalError("You cannot remove yourself, but you can leave the club.")
    tables.settle(you.club)
    with as_organiser(you) as club:
        club.removals.get_or_create(player=member.player)
        _see_out(member.player, club)


def let_back(you: Membership, player_id: int) -> None:
    with as_organiser(you) as club:
        club.removals.filter(player__id=player_id).delete()


def hand_over(you: Membership, member: Membership) -> None:
    with as_organiser(you) as club:
        club.memberships.filter(pk=you.pk).update(is_organiser=False)
        if not club.memberships.filter(pk=member.pk).update(is_organiser=True):
            raise IllegalError(f"{member} has left the club, so it is still yours.")


def rename(you: Membership, name: str) -> None:
    with as_organiser(you) as club:
        club.name = name
        club.save(update_fields=["name"])


def replace_link(you: Membership, token: str) -> None:
    """Only the link that the page showed, so that an old tab cannot undo a new one."""
    with as_organiser(you) as club:
        if club.token == token:
            club.token = new_token()
            club.save(update_fields=["token"])


def close(you: Membership) -> None:
    with as_organiser(you) as club:
        _dissolve(club)


def _lock_player(player: Player) -> None:
    """Always before a club's lock. It keeps two tabs from both taking a last place."""
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()


def _has_no_room(player: Player) -> bool:
    return player.memberships.count() >= MOST_CLUBS


def _see_out(player: Player, club: Club) -> None:
    club.memberships.filter(player=player).delete()
    oldest = queries.by_seniority(club).first()
    if oldest is None:
        _dissolve(club)
        return
    if not club.memberships.filter(is_organiser=True).exists():
        club.memberships.filter(pk=oldest.pk).update(is_organiser=True)
    events.withdraw(player, club)
    _count_heads(club)


def _count_heads(club: Club) -> None:
    club.size, club.revision = club.memberships.count(), club.revision + 1
    club.save(update_fields=["size", "revision"])


def _dissolve(club: Club) -> None:
    """Its members keep their games."""
    Attempt.objects.filter(contest__event__club=club).delete()
    Club.objects.filter(pk=club.pk).delete()

"""Reads invitations, and players' games with one another."""

from django.db.models import F, Prefetch, Q, QuerySet
from django.utils import timezone

from games.friends.head_to_head import HeadToHead, records_against
from games.models import Chair, Invitation, Player, Stage
from games.models.game import Pace
from games.people.ratings.terms import overdue_chair

BETWEEN_PEOPLE = "friend"


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(game=None, is_cancelled=False, expires_at__gt=timezone.now())


def why_closed(invitation: Invitation, player_id: int | None) -> str:
    """Why this player cannot take the seat, if they cannot."""
    if invitation.game_id:
        return "Someone else has taken the seat at this table."
    if invitation.is_cancelled:
        return (
            "This offer has been withdrawn or declined."
            if invitation.invitee_id
            else "This invitation has been cancelled."
        )
    if not invitation.is_open:
        return "This invitation has expired: a link lasts a week."
    if invitation.invitee_id not in (None, player_id):
        return "This seat is kept for another player."
    if invitation.host_id == player_id:
        return "This is your own invitation. Send its link to a friend."
    if invitation.rated and overdue_chair(invitation.host):
        return (
            f"{invitation} must move in another rated game before starting this one. "
            "The invitation will work again then."
        )
    return ""


def sent_by(player: Player) -> QuerySet[Invitation]:
    sent = open_invitations().filter(host=player, is_for_anyone=False)
    return sent.select_related("invitee__user", "follows").order_by("-expires_at")


def offered_to(player: Player) -> QuerySet[Invitation]:
    offers = open_invitations().filter(invitee=player)
    return offers.select_related("host__user").order_by("-expires_at")


def unfinished_chairs(player: Player, most: int) -> list[Chair]:
    """Finds the games whose end the player has yet to see. Those that wait for them are first."""
    chairs = player.chairs.exclude(game__pace="").exclude(
        stage=Stage.GAME_OVER, missed_the_end=False
    )
    seats = Prefetch("game__chairs", Chair.objects.select_related("player__user"))
    is_awaited = Q(game__awaits=F("seat")) | Q(game__finished_at__isnull=False)
    latest = chairs.alias(is_awaited=is_awaited).order_by("-is_awaited", "-game__played_at")
    found = latest.select_related("game").prefetch_related(seats)[:most]
    return [chair.game.seats[chair.seat] for chair in found]


def live_chairs(player: Player) -> QuerySet[Chair]:
    """The player's seats in unfinished games at Live pace."""
    return player.chairs.filter(face__gt="", game__pace=Pace.LIVE, game__finished_at=None)


def last_chair(player: Player | None) -> Chair | None:
    """Finds the player's latest seat opposite a person, whose face and name are offered again."""
    return player.chairs.exclude(face="").order_by("-pk").first() if player else None


def tally(chair: Chair) -> HeadToHead | None:
    """Games won by each, of all that these two have finished."""
    you, them = chair.player_id, chair.other.player_id
    return records_against(you, [them])[them] if you and them else None

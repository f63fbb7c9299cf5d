"""Reads invitations, and players' games with one another."""

from django.db.models import F, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.utils import timezone

from games.friends.head_to_head import HeadToHead, records_against
from games.models import Chair, Game, Invitation, Player, StoredMove
from games.models.game import Pace
from games.models.moderation import has_blocked
from games.people.ratings.terms import overdue_chair

BETWEEN_PEOPLE = "friend"
RECENT_GAMES = 50
MAX_OPPONENTS = 6
YOU_HAVE_BLOCKED = "You have blocked this player. To play them, unblock them first."
_WHO = ("player__user", "player__rating")


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(game=None, is_cancelled=False, expires_at__gt=timezone.now())


def why_closed(invitation: Invitation, player_id: int | None) -> str:
    """Why this player cannot take the seat, if they cannot."""
    # To a blocked player, it says only what it could have said to anyone.
    is_barred = has_blocked(invitation.host_id, player_id)
    if invitation.is_seek and (is_barred or not invitation.is_open):
        return "That seek has just been taken, or withdrawn."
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
    if is_barred or invitation.invitee_id not in (None, player_id):
        return "This seat is kept for another player."
    if invitation.host_id == player_id:
        return "This is your own invitation. Send its link to a friend."
    if has_blocked(player_id, invitation.host_id):
        return YOU_HAVE_BLOCKED
    if invitation.rated and overdue_chair(invitation.host):
        return (
            f"{invitation} must move in another rated game before starting this one. "
            "The invitation will work again then."
        )
    return ""


def sent_by(player: Player) -> QuerySet[Invitation]:
    sent = open_invitations().filter(host=player)
    return sent.select_related("invitee__user", "follows").order_by("-expires_at")


def offered_to(player: Player) -> QuerySet[Invitation]:
    """The challenges and rematches that wait for the player, but none from a blocked host."""
    offers = open_invitations().filter(invitee=player).exclude(host__blocked_by__player=player)
    return offers.select_related("host__user").order_by("-expires_at")


def unfinished_chairs(player: Player, most: int) -> list[Chair]:
    """Finds the player's games with people that are under way. Those that wait for them are first.

    Each game has the text of its `last_move`, which may name a card that is face down.
    """
    moves = StoredMove.objects.filter(
        hand__game=OuterRef("pk"), hand__number=OuterRef("hand_number")
    )
    under_way = Game.objects.filter(chairs__player=player, chairs__face__gt="", finished_at=None)
    games = under_way.annotate(
        seat=F("chairs__seat"),
        is_awaited=Q(awaits=F("seat")),
        last_move=Subquery(moves.order_by("-number").values("text")[:1]),
    )
    seats = Prefetch("chairs", Chair.objects.select_related("player__user"))
    found = games.order_by("-is_awaited", "-played_at").prefetch_related(seats)[:most]
    return [game.seats[game.seat] for game in found]


def awaited_chairs(player_id: int | None) -> QuerySet[Chair]:
    """The player's seats in the games with people that wait for them."""
    return Chair.objects.filter(
        player=player_id or 0, face__gt="", game__finished_at=None, game__awaits=F("seat")
    )


def recent_opponents(player: Player) -> list[Player]:
    """The accounts that the player met last, less the blocked and those who stay unlisted."""
    latest = player.chairs.filter(face__gt="").order_by("-pk").values_list("game", flat=True)
    opposite = Chair.objects.filter(game__in=list(latest[:RECENT_GAMES])).exclude(player=player)
    opposite = opposite.exclude(player__blocked_by__player=player)
    people = (chair.player for chair in opposite.select_related(*_WHO).order_by("-pk"))
    return list(dict.fromkeys(one for one in people if one and one.is_public))[:MAX_OPPONENTS]


def live_chairs(player: Player) -> QuerySet[Chair]:
    """The player's seats in unfinished games at Live pace."""
    return player.chairs.filter(face__gt="", game__pace=Pace.LIVE, game__finished_at=None)


def last_chair(player: Player | None) -> Chair | None:
    """Finds the player's latest seat opposite a person."""
    return player.chairs.exclude(face="").order_by("-pk").first() if player else None


def tally(chair: Chair) -> HeadToHead | None:
    """Games won by each, of all that these two have finished."""
    you, them = chair.player_id, chair.other.player_id
    return records_against(you, [them])[them] if you and them else None

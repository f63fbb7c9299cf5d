"""One button for both players: the first press offers a rematch, and the other's accepts it."""

from django.db import transaction

from engine.errors import IllegalError
from games.friends.invitations import accept, decline, invite
from games.friends.presence import notify_seats
from games.models import Chair, Game, Invitation
from games.models.locks import lock_players


@transaction.atomic
def ask_for_rematch(chair: Chair) -> Invitation | Game:
    game, other = chair.game, chair.other.player
    if not game.finished_at:
        raise IllegalError("This game is not over yet.")
    if other is None:
        raise IllegalError("The other player has left, so there can be no rematch.")
    lock_players(chair.player_id, other.pk)
    offer = _standing_offer(game)
    again = Chair(player=chair.player, guest_name=chair.guest_name, face=chair.face)
    if offer is None:
        offer = invite(
            again,
            game.rules,
            game.pace,
            hands=game.length,
            rated=game.rated,
            invitee=other,
            follows=game,
        )
        notify_seats(game)
    return offer if offer.host_id == chair.player_id else accept(offer, again)


def decline_rematch(chair: Chair) -> None:
    for offer in Invitation.objects.filter(follows=chair.game_id, invitee=chair.player_id):
        decline(offer)


def _standing_offer(game: Game) -> Invitation | None:
    """The offer that is open or was accepted. A dead one makes way for the next."""
    offers = Invitation.objects.filter(follows=game)
    offer = offers.first()
    if offer and not (offer.is_open or offer.game_id):
        offers.update(follows=None)
        return None
    return offer

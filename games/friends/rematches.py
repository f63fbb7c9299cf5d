"""One button for both players: the first press offers a rematch, and the other's accepts it."""

from django.db import transaction

from engine.errors import IllegalError
from games.friends.invitations import accept, invite
from games.models import Chair, Game, Invitation
from games.play.saving import stir


@transaction.atomic
def ask_for_rematch(chair: Chair) -> Invitation | Game:
    game = chair.game
    if not game.finished_at:
        raise IllegalError("This game is not over yet.")
    if chair.other.player_id is None:
        raise IllegalError("The other player has left, so there can be no rematch.")
    offer = _standing_offer(game)
    again = Chair(player=chair.player, guest_name=chair.guest_name, face=chair.face)
    if offer is None:
        other = chair.other.player
        offer = invite(again, game.rules, game.pace, rated=game.rated, invitee=other, follows=game)
        stir(game)
    return offer if offer.host_id == chair.player_id else accept(offer, again)


def _standing_offer(game: Game) -> Invitation | None:
    """Locks in the order that accepting does: the offer, then the game."""
    offers = Invitation.objects.filter(follows=game).select_for_update()
    if not offers.first():
        # Of two first presses at one moment, the second waits here and then finds the first's.
        Game.objects.select_for_update().get(pk=game.pk)
    offer = offers.first()
    if offer and not (offer.is_open or offer.game_id):
        offers.update(follows=None)
        return None
    return offer

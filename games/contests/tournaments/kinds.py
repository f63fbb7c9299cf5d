"""A tournament's game, as the table knows it."""

from django.db import transaction
from django.http import HttpRequest

from games.contests.tournaments import progress
from games.contests.tournaments.queries import IN_A_TOURNAMENT, open_to
from games.friends import referee
from games.friends.kinds import BetweenPeople, FriendOfHands
from games.models import Chair, Game, Pairing, Tournament
from games.table.game_kind import Context, register
from games.table.kinds import ToTarget
from games.table.pov import HandPov


class InATournament(BetweenPeople):
    """What holds however the game ends."""

    name, label = IN_A_TOURNAMENT, "Tournament"
    parts = BetweenPeople.parts._replace(
        ending="contests/tournaments/table/ending.html",
        menu="contests/tournaments/table/menu.html",
        resigning="contests/tournaments/table/resigning.html",
    )

    def leaving_loses(self, chair: Chair) -> bool:
        return True

    def on_visit(self, request: HttpRequest, chair: Chair) -> Chair:
        referee.note_request(request)
        return super().on_visit(request, chair)

    def on_end(self, game: Game) -> None:
        """Moves the tournament on once the game is stored, since its lock comes before a game's."""

        def move_on() -> None:
            for tournament in Tournament.objects.filter(pairings__game=game.pk, pairings__won=""):
                progress.move_on(tournament)

        transaction.on_commit(move_on, robust=True)

    def context(self, pov: HandPov, shown: Context) -> Context:
        """Adds the game's pairing, if the player may still see it. A move never looks it up."""

        def pairing() -> Pairing | None:
            seen = Pairing.objects.filter(tournament__in=open_to(pov.chair.player))
            return seen.filter(game=pov.game.pk).first()

        return super().context(pov, shown) | {"find_pairing": pairing}


@register
class TournamentToTarget(InATournament, ToTarget):
    """A game to 100."""


@register
class TournamentOfHands(InATournament, FriendOfHands):
    """A game of so many hands."""

"""A game between two people, as the table knows it."""

from django.http import HttpRequest
from django.utils import timezone

from engine.hand import HandState
from games.friends import clock, presence, talk
from games.friends.leaving import would_lose
from games.friends.presenters import FriendTable
from games.friends.queries import BETWEEN_PEOPLE
from games.models import Chair, Game
from games.people.ratings.kinds import RATING_CHANGE, Rated
from games.support.updates.sending import announce
from games.table.game_kind import Aid, Columns, Context, CountsFor, Parts, register
from games.table.kinds import ToTarget
from games.table.pov import HandPov, own_chair
from games.table.views import is_swap


@register
class BetweenPeople(ToTarget):
    name, label = BETWEEN_PEOPLE, "Between people"
    counts_for = CountsFor.RECORD_AGAINST_PEOPLE
    aids = frozenset({Aid.REVIEW})
    why_closed = "while a hand between two people is in play"
    parts = Parts(
        ending="friends/table/ending.html",
        head="friends/table/head.html",
        bar="friends/table/bar.html",
        around="friends/table/around.html",
        opponent="friends/table/opponent.html",
        turn="friends/table/turn.html",
        calls="friends/table/call.html",
        swap="friends/table/swap.html",
        resigning="friends/table/resigning.html",
    )

    def leaving_loses(self, chair: Chair) -> bool:
        return would_lose(chair)

    def on_visit(self, request: HttpRequest, chair: Chair) -> Chair:
        """Notes that a player is at the table, and passes on what the other has said."""
        if not (chair.has_come or chair.game.finished_at):
            clock.come_to_table(chair)
            chair = own_chair(request, chair.game_id)
        if "away" not in request.GET:
            presence.arrive(chair)
            # A plain POST is answered with a redirect, which could not show it.
            if request.method == "GET" or is_swap(request):
                request.heard = talk.hear(chair)  # type: ignore[attr-defined]
        return chair

    def columns_after_move(self, before: HandPov, state: HandState) -> Columns:
        """Passes the turn. A draw and its discard are one turn, on one clock."""
        if state.result:
            return {"awaits": before.seat.other, "turn_began": None, "time_called_at": None}
        if before.game.turn_began and before.game.awaits == state.table.turn:
            return {}
        return {"awaits": state.table.turn, "turn_began": timezone.now(), "time_called_at": None}

    def on_change(self, game: Game) -> None:
        announce(game.pk, game.revision)

    def context(self, pov: HandPov, shown: Context) -> Context:
        across = FriendTable(pov.chair)
        return super().context(pov, shown) | {
            "across": across,
            "title": f"{'Your turn · ' * across.wants_you}Against {shown['them']}",
            "own_clock": pov.game.pk,
        }


@register
class RatedBetweenPeople(Rated, BetweenPeople):
    parts = BetweenPeople.parts._replace(result=RATING_CHANGE)

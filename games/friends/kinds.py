"""A game between two people, as the table knows it."""

from django.http import HttpRequest, QueryDict
from django.utils import timezone

from engine.game import Score
from engine.hand import HandState
from engine.seats import Seat
from games.friends import clock, presence, talk, telling
from games.friends.leaving import would_lose
from games.friends.presenters import FriendTable
from games.friends.queries import BETWEEN_PEOPLE
from games.models import Chair, Game, Hand
from games.people.notices.sending import mark_read
from games.people.ratings.kinds import RATING_CHANGE, Rated
from games.support.updates.sending import announce
from games.table.dealing import fresh_deal, new_hand
from games.table.feedback import Feedback
from games.table.game_kind import (
    Aid,
    Columns,
    Context,
    CountsFor,
    GameKind,
    Parts,
    Proceed,
    register,
)
from games.table.kinds import ToTarget
from games.table.pov import HandPov, own_chair
from games.table.views import is_swap


class BetweenPeople(GameKind):
    """What holds however the game ends."""

    name, label = BETWEEN_PEOPLE, "Between people"
    counts_for = CountsFor.RECORD_AGAINST_PEOPLE
    can_be_resigned = True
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
        menu="friends/table/menu.html",
        swap="friends/table/swap.html",
        resigning="friends/table/resigning.html",
    )

    def leaving_loses(self, chair: Chair) -> bool:
        return would_lose(chair)

    def on_visit(self, request: HttpRequest, chair: Chair) -> Chair:
        """Notes that a player is at the table, and passes on what the other has said."""
        if chair.game.come_by and chair.game.come_by <= timezone.now():
            clock.call_off(chair.game)
            chair = own_chair(request, chair.game_id)
        if not (chair.has_come or chair.game.finished_at):
            clock.come_to_table(chair)
            chair = own_chair(request, chair.game_id)
        if "away" not in request.GET:
            presence.arrive(chair)
            if request.method == "GET":
                _read_any_notice(chair)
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

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        """Spares a player the notice of a deal or an ending that they brought about."""
        pov, feedback = proceed()
        if "do" in form or pov.game.finished_at:
            _read_any_notice(pov.chair)
        return pov, feedback

    def on_change(self, game: Game, changes: Columns) -> None:
        announce(game.pk, game.revision)
        if "finished_at" in changes:
            telling.tell_of_end(game)
        elif "awaits" in changes:
            telling.tell_of_turn(game)
        elif "time_called_at" in changes:
            telling.tell_of_call(game)

    def context(self, pov: HandPov, shown: Context) -> Context:
        across = FriendTable(pov.chair)
        return super().context(pov, shown) | {
            "across": across,
            "title": f"{'Your turn · ' * across.wants_you}Against {shown['them']}",
            "own_game": pov.game.pk,
        }


def _read_any_notice(chair: Chair) -> None:
    """Marks the game's notice as read, wherever the seat could have one."""
    game = chair.game
    if game.finished_at or game.awaits == chair.seat or game.moved <= 1:
        mark_read(chair.player_id, chair.game_id)


@register
class FriendToTarget(BetweenPeople, ToTarget):
    """The usual game between people."""


@register
class RatedFriend(Rated, FriendToTarget):
    parts = BetweenPeople.parts._replace(result=RATING_CHANGE)


@register
class FriendOfHands(BetweenPeople):
    """So many hands, each from 0-0 with the deal alternating. A tie adds another."""

    def applies_to(self, game: Game) -> bool:
        return game.length is not None

    def next_hand(self, hand: Hand) -> Hand:
        return new_hand(hand.game, hand.number + 1, fresh_deal(Seat(hand.dealer).other), (0, 0))

    def ending_after(self, hand: Hand, score: Score) -> Columns:
        first, second = score.points
        if hand.number < (hand.game.length or 0) or first == second:
            return {}
        return {"finished_at": timezone.now(), "winner": Seat(first < second)}

    def context(self, pov: HandPov, shown: Context) -> Context:
        number, length = pov.chair.hand_shown, pov.game.length or 0
        stakes = "Deciding hand" if number > length else f"Hand {number} of {length}"
        return super().context(pov, shown) | {"stakes": stakes}

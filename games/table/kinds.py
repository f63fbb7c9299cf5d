"""The two usual ways in which a game ends, and the ordinary game against Loretta."""

from django.utils import timezone

from engine.game import Score, next_dealer
from engine.seats import Seat
from games.models import Hand, Stage
from games.table.dealing import AGAINST_LORETTA, fresh_deal, new_hand
from games.table.game_kind import Columns, Context, CountsFor, GameKind, Parts, register
from games.table.next_step import next_step
from games.table.pov import HandPov
from games.table.sheet import final_score


class ToTarget(GameKind):
    """Deals fresh hands until a seat reaches the target."""

    to_target = can_be_resigned = True

    def next_hand(self, hand: Hand) -> Hand:
        deal = fresh_deal(next_dealer(Seat(hand.dealer), hand.winning_seat))
        return new_hand(hand.game, hand.number + 1, deal, hand.game.score.points)

    def ending_after(self, hand: Hand, score: Score) -> Columns:
        return (
            {} if score.winner is None else {"finished_at": timezone.now(), "winner": score.winner}
        )

    def context(self, pov: HandPov, shown: Context) -> Context:
        is_over = shown["phase"] == Stage.GAME_OVER
        return {
            "stakes": f"Game to {pov.game.target}",
            "final": final_score(pov.game.score, pov.seat, shown["them"])
            if is_over and not pov.game.was_cut_short
            else None,
        }


class FixedHands(GameKind):
    """Plays hands that were dealt in advance, and ends with the last."""

    def next_hand(self, hand: Hand) -> Hand:
        return hand.game.hands.get(number=hand.number + 1)

    def ending_after(self, hand: Hand, score: Score) -> Columns:
        return {"finished_at": timezone.now()} if hand.number == hand.game.length else {}

    def context(self, pov: HandPov, shown: Context) -> Context:
        number, length = pov.game.hand_number, pov.game.length
        # With two digits, a small phone has no room for the word.
        progress = f"{'Hand ' * (number < 10)}{number} of {length}"
        return {"stakes": "Practice" if length == 1 else progress}


@register
class AgainstLoretta(ToTarget):
    name, label = AGAINST_LORETTA, "Game"
    counts_for = CountsFor.RECORD_AGAINST_LORETTA
    parts = Parts(ending="table/endings/game.html")

    def context(self, pov: HandPov, shown: Context) -> Context:
        is_over = shown["phase"] == Stage.GAME_OVER
        return super().context(pov, shown) | {"next_step": is_over and next_step(pov.chair)}

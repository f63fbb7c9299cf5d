"""What a player can do at the table. Each refusal is a GinError with the reason."""

from django.utils import timezone

from engine.coach.hint import Hint, hint
from engine.errors import IllegalError
from engine.game import next_dealer
from engine.hand import Hand as HandState
from engine.moves import Move
from engine.seats import Seat
from games import limits
from games.models import Game, Hand
from games.play.dealing import as_dealt, fresh_deal, new_hand
from games.play.own_order import Order
from games.play.queries import Sitting
from games.play.saving import advance, save, with_her_reply

Stage = Game.Stage


def play(sitting: Sitting, move: Move) -> Sitting:
    check_live(sitting)
    return save(sitting, with_her_reply(sitting.hand, sitting.state.play(move)))


def undo(sitting: Sitting) -> Sitting:
    """Takes back your last decision, and her reply with it."""
    check_live(sitting)
    check_not_contest(sitting.game, "Undo")
    state = sitting.state
    yours = [index for index, event in enumerate(state.table.history) if event.seat is Seat.YOU]
    if not yours:
        raise IllegalError("There is nothing to undo in this hand.")
    earlier = HandState.replay(state.deal, state.table.rules, state.moves[: yours[-1]])
    return save(sitting, earlier, assisted=True)


def ask_for_hint(sitting: Sitting) -> Hint:
    check_live(sitting)
    check_not_contest(sitting.game, "Hint")
    limits.HINTS.spend(sitting.game.player_id)
    mark_assisted(sitting.game)
    return hint(sitting.view())


def carry_on(sitting: Sitting) -> Sitting:
    """The one button that moves on: Lay off, the next hand, the final score."""
    game = sitting.game
    if game.stage == Stage.LAYOFF:
        advance(game, stage=Stage.HAND_OVER)
    elif game.stage != Stage.HAND_OVER:
        raise IllegalError("The game is over." if game.finished_at else "This hand is not over.")
    elif game.finished_at:
        advance(game, stage=Stage.GAME_OVER)
    else:
        dealt = as_dealt(_next_hand(sitting))
        state = with_her_reply(dealt.hand, dealt.state)
        return save(dealt, state, stage=Stage.PLAYING, hand_number=dealt.hand.number, hand_order="")
    return sitting


def resign(sitting: Sitting) -> Sitting:
    game = sitting.game
    if game.kind != Game.Kind.GAME or game.finished_at:
        raise IllegalError("Only an unfinished game to the target can be resigned.")
    now = timezone.now()
    advance(game, stage=Stage.GAME_OVER, resigned=True, winner=Seat.LORETTA, finished_at=now)
    return sitting


def keep_order(game: Game, order: Order | None) -> None:
    """Needs no revision, and raises none, so arranging cards never gets in the way of a move."""
    game.hand_order = str(order or "")
    Game.objects.filter(pk=game.pk, hand_number=game.hand_number).update(hand_order=game.hand_order)


def mark_assisted(game: Game) -> None:
    """Leaves the revision alone: the position has not changed."""
    if not game.assisted:
        Game.objects.filter(pk=game.pk).update(assisted=True)
        game.assisted = True


def check_live(sitting: Sitting) -> None:
    if sitting.game.stage != Stage.PLAYING or sitting.state.result:
        raise IllegalError("This hand is over.")


def check_not_contest(game: Game, aid: str) -> None:
    if game.is_contest:
        raise IllegalError(f"{aid} is closed until you finish Today's deal.")


def _next_hand(sitting: Sitting) -> Hand:
    game, hand = sitting.game, sitting.hand
    if game.length:
        return game.hands.get(number=hand.number + 1)
    winner = None if hand.winner is None else Seat(hand.winner)
    deal = fresh_deal(next_dealer(Seat(hand.dealer), winner))
    return new_hand(game, hand.number + 1, deal, game.score.points)

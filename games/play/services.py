"""What a player can do at the table. Each refusal is a GinError with the reason."""

from engine.coach.hint import Hint, hint
from engine.errors import IllegalError
from engine.game import next_dealer
from engine.hand import Hand as HandState
from engine.moves import Move
from engine.seats import Seat
from games import limits
from games.models import Chair, Game, Hand
from games.models.modes import Aid
from games.play.aids import check_allowed
from games.play.aids import check_not_contest as check_not_contest
from games.play.dealing import as_dealt, fresh_deal, new_hand
from games.play.layout import Layout
from games.play.leaving import give_up
from games.play.own_order import Order
from games.play.queries import Sitting, sitting_in
from games.play.saving import advance, save, stage_of, with_her_reply

Stage = Game.Stage


def play(sitting: Sitting, move: Move) -> Sitting:
    _check_turn(sitting)
    return save(sitting, with_her_reply(sitting.hand, sitting.state.play(move), sitting.seat))


def undo(sitting: Sitting) -> Sitting:
    """Takes back your last decision, and her reply with it."""
    check_live(sitting)
    check_allowed(sitting.game, Aid.UNDO)
    state = sitting.state
    yours = [index for index, event in enumerate(state.table.history) if event.seat is Seat.YOU]
    if not yours or yours[-1] < sitting.game.first_step:
        raise IllegalError("There is nothing to undo in this hand.")
    earlier = HandState.replay(state.deal, state.table.rules, state.moves[: yours[-1]])
    return save(sitting, earlier, assisted=True)


def ask_for_hint(sitting: Sitting) -> Hint:
    check_live(sitting)
    check_allowed(sitting.game, Aid.HINT)
    limits.HINTS.spend(sitting.chair.player_id)
    mark_assisted(sitting.game, sitting.seat)
    view = sitting.view()
    return hint(view, sight=Layout.of(sitting.chair).sight(view))


def carry_on(sitting: Sitting) -> Sitting:
    """The one button that moves on: Lay off, the next hand, the final score."""
    game, chair = sitting.game, sitting.chair
    if chair.stage == Stage.LAYOFF:
        advance(game, sitting.seat, stage=Stage.HAND_OVER)
    elif chair.stage != Stage.HAND_OVER:
        raise IllegalError("The game is over." if game.finished_at else "This hand is not over.")
    elif chair.hand_shown < game.hand_number:
        return _catch_up(chair)
    elif game.finished_at:
        advance(game, sitting.seat, stage=Stage.GAME_OVER)
    else:
        dealt = as_dealt(_next_hand(sitting.hand), sitting.seat)
        state, number = with_her_reply(dealt.hand, dealt.state, dealt.seat), dealt.hand.number
        return save(
            dealt, state, hand_number=number, hand_shown=number, stage=Stage.PLAYING, order=""
        )
    return sitting


def resign(sitting: Sitting) -> Sitting:
    give_up(sitting.chair)
    return sitting


def keep_order(chair: Chair, order: Order | None) -> None:
    """Needs no revision, and raises none, so arranging cards never gets in the way of a move."""
    chair.order = str(order or "")
    Chair.objects.filter(pk=chair.pk, hand_shown=chair.hand_shown).update(order=chair.order)


def mark_assisted(game: Game, seat: Seat = Seat.FIRST) -> None:
    """Leaves the revision alone: the position has not changed."""
    chair = game.seats[seat]
    if not chair.assisted:
        Chair.objects.filter(pk=chair.pk).update(assisted=True)
        chair.assisted = True


def check_live(sitting: Sitting) -> None:
    if sitting.chair.stage != Stage.PLAYING or sitting.state.result:
        raise IllegalError("This hand is over.")


def _check_turn(sitting: Sitting) -> None:
    """The engine makes a move for whoever is next, so it must never be handed the other's."""
    check_live(sitting)
    if sitting.state.table.turn is not Seat.YOU:
        raise IllegalError(f"It is {sitting.chair.other.called}’s turn.")


def _catch_up(chair: Chair) -> Sitting:
    """To a hand that the other player dealt while this one was reading the count."""
    game, number = chair.game, chair.hand_shown + 1
    sitting = sitting_in(chair, number)
    is_abandoned = game.was_cut_short and sitting.state.result is None
    stage = Stage.GAME_OVER if is_abandoned else stage_of(sitting.state)
    advance(game, chair.side, hand_shown=number, stage=stage, order="")
    return sitting


def _next_hand(hand: Hand) -> Hand:
    game = hand.game
    if not game.mode.to_target:
        return game.hands.get(number=hand.number + 1)
    deal = fresh_deal(next_dealer(Seat(hand.dealer), hand.winner_for(Seat.FIRST)))
    return new_hand(game, hand.number + 1, deal, game.score.points)

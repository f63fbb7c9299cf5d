"""What a player can do at the table. Each refusal is a GinError with the reason."""

from engine.coach.hint import Hint, hint
from engine.errors import IllegalError
from engine.hand import HandState
from engine.moves import Move
from games.models import Chair, Stage
from games.support import limits
from games.table.dealing import as_dealt
from games.table.game_kind import Aid, check_allowed, kind_of
from games.table.layout import Layout
from games.table.leaving import give_up
from games.table.own_order import Order
from games.table.pov import HandPov, pov_in
from games.table.saving import move_on, save, stage_of, with_lorettas_reply


def play(pov: HandPov, move: Move) -> HandPov:
    _check_live(pov)
    # The engine makes a move for whoever is next, so it must never be handed the other's.
    if pov.state.table.turn is not pov.seat:
        raise IllegalError(f"It is {pov.chair.other.called}’s turn.")
    return save(pov, with_lorettas_reply(pov.hand, pov.state.play(move)))


def undo(pov: HandPov) -> HandPov:
    """Takes back the player's last decision, and Loretta's reply with it."""
    _check_live(pov)
    check_allowed(pov.game, Aid.UNDO)
    state = pov.state
    own = [step for step, made in enumerate(state.table.history) if made.seat is pov.seat]
    if not own or own[-1] < pov.game.first_step:
        raise IllegalError("There is nothing to undo in this hand.")
    earlier = HandState.replay(state.deal, state.table.rules, state.moves[: own[-1]])
    return save(pov, earlier, {"assisted": True})


def ask_for_hint(pov: HandPov) -> Hint:
    _check_live(pov)
    check_allowed(pov.game, Aid.HINT)
    limits.HINTS.spend(pov.chair.player_id)
    mark_assisted(pov.chair)
    view = pov.view()
    return hint(view, sight=Layout.of(pov.chair).sight(view))


def carry_on(pov: HandPov) -> HandPov:
    """Does the work of the one button that moves on: Lay off, the next hand, the final score."""
    game, chair = pov.game, pov.chair
    if chair.stage == Stage.LAYOFF:
        move_on(chair, stage=Stage.HAND_OVER)
    elif chair.stage != Stage.HAND_OVER:
        raise IllegalError("The game is over." if game.finished_at else "This hand is not over.")
    elif chair.hand_shown < game.hand_number:
        return _catch_up(chair)
    elif game.finished_at:
        move_on(chair, stage=Stage.GAME_OVER)
    else:
        return _deal_again(pov)
    return pov


def resign(pov: HandPov) -> HandPov:
    give_up(pov.chair)
    return pov


def keep_order(chair: Chair, order: Order | None) -> None:
    """Stores a player's order of cards. It raises no revision, and so never costs a move."""
    chair.order = str(order or "")
    Chair.objects.filter(pk=chair.pk, hand_shown=chair.hand_shown).update(order=chair.order)


def mark_assisted(chair: Chair) -> None:
    """Records that a player has had help. The position has not changed, nor does the revision."""
    if not chair.assisted:
        Chair.objects.filter(pk=chair.pk).update(assisted=True)
        chair.assisted = True


def _check_live(pov: HandPov) -> None:
    if pov.chair.stage != Stage.PLAYING or pov.state.result:
        raise IllegalError("This hand is over.")


def _deal_again(pov: HandPov) -> HandPov:
    hand = kind_of(pov.game).next_hand(pov.hand)
    dealt = as_dealt(hand, pov.seat)
    own = {"hand_shown": hand.number, "stage": Stage.PLAYING, "order": ""}
    return save(dealt, with_lorettas_reply(hand, dealt.state), own, hand_number=hand.number)


def _catch_up(chair: Chair) -> HandPov:
    """Goes on to a hand that the other player dealt while this one was reading the count."""
    pov = pov_in(chair, chair.hand_shown + 1)
    is_abandoned = chair.game.was_cut_short and pov.state.result is None
    stage = Stage.GAME_OVER if is_abandoned else stage_of(pov.state)
    move_on(chair, hand_shown=pov.hand.number, stage=stage, order="")
    return pov

"""The table's template context. It never holds the Hand row, whose deck is secret."""

from engine.showdown import Outcome
from games.models import Game, Stage
from games.table.feedback import Feedback
from games.table.game_kind import Context, kind_of
from games.table.layout import Layout
from games.table.leaving import can_be_resigned
from games.table.live import live_table, opponents_last_move
from games.table.pov import HandPov, finished_hands
from games.table.remarks import at_table
from games.table.remarks.lines import Remark
from games.table.sheet import SheetRow, shown_points, shown_sheet
from games.table.summary import summary


def table_context(pov: HandPov, feedback: Feedback, *, whole_page: bool) -> Context:
    game, you, table = pov.game, pov.chair, pov.state.table
    kind, stage = kind_of(game), _stage(pov)
    phase = table.phase if table.turn is pov.seat else "waiting"
    sheet = _sheet(pov, stage) if whole_page or stage != Stage.PLAYING else None
    remark = _remark(pov, stage, sheet or []) if at_table.speaks_to(you) else None
    shown = {
        "game": game,
        "title": game,
        "kind": kind,
        "parts": kind.parts,
        "aids": kind.aids_in(game),
        "can_be_resigned": can_be_resigned(game),
        "address": game.get_absolute_url(),
        "you": you,
        "them": you.other.called,
        "level": you.other.level.title(),
        "feedback": feedback,
        "phase": phase if stage == Stage.PLAYING else stage,
        "moves_made": len(table.history),
        "points": shown_points(you),
        "badge": "",
        "table": table,
        "fingerprint": pov.fingerprint,
        "proof": pov.proof,
        "sheet": sheet,
        "remark": remark,
        "face": (remark or Remark()).face,
    }
    if stage == Stage.PLAYING:
        shown |= _in_play(pov, feedback)
    elif stage != Stage.GAME_OVER:
        shown |= _counted(pov, stage)
    return shown | kind.context(pov, shown)


def _stage(pov: HandPov) -> str:
    # The game's row is read just before the moves, and another tab may end the hand in between.
    if pov.chair.stage == Stage.PLAYING and pov.state.result:
        return Stage.HAND_OVER
    return pov.chair.stage


def _sheet(pov: HandPov, stage: str) -> list[SheetRow]:
    is_blank = stage == Stage.PLAYING and pov.hand.number == 1
    return [] if is_blank else shown_sheet(pov.chair)


def _remark(pov: HandPov, stage: str, sheet: list[SheetRow]) -> Remark:
    game, counted = pov.game, [row.hand for row in sheet]
    if stage == Stage.PLAYING:
        return at_table.during_play(game, pov.state.table)
    if stage == Stage.GAME_OVER:
        return at_table.after_game(game, counted)
    # Until the layoffs are made, even her face must not give the result away.
    return Remark() if stage == Stage.LAYOFF else at_table.after_hand(game, counted)


def _in_play(pov: HandPov, feedback: Feedback) -> Context:
    view, layout = pov.view(), Layout.of(pov.chair)
    live = live_table(
        view,
        knocking=feedback.knocking,
        by_suit=layout.by_suit,
        hinted=feedback.hinted,
        doubted=feedback.doubted,
        order=layout.order(view),
        them=pov.chair.other.called,
        first_step=pov.game.first_step,
    )
    return {"live": live, "from_memory": layout.from_memory}


def _counted(pov: HandPov, stage: str) -> Context:
    state, hand, names = pov.state, pov.hand, pov.chair.names
    is_gin, them = hand.outcome == Outcome.GIN, names[pov.seat.other]
    last_move = opponents_last_move(state.table, pov.seat, them, is_gin=is_gin)
    is_last = _is_last_count(pov.game, hand.number)
    return {
        "summary": summary(state, pov.seat, names, laid_off=stage != Stage.LAYOFF),
        "result": state.result,
        "winner": "" if hand.winner is None else names[hand.winner],
        "her_move": "" if state.table.history[-1].seat is pov.seat else last_move,
        "onward": "Final score" if is_last else "Next hand",
    }


def _is_last_count(game: Game, number: int) -> bool:
    """Whether no later hand was finished. The other player may have dealt one, and then left."""
    if game.finished_at is None:
        return False
    return number == game.hand_number or not finished_hands(game).filter(number__gt=number).exists()

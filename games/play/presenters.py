"""The table's template context. It never holds the Hand row, whose deck is secret."""

from engine.seats import Seat
from engine.showdown import Outcome
from engine.table import Table
from games.models import Game
from games.models.modes import PRACTICE
from games.play.asides import Aside
from games.play.comparison import comparison
from games.play.layout import Layout
from games.play.live import her_last_move, live_table
from games.play.next_step import next_step
from games.play.queries import Sitting, finished_hands
from games.play.sheet import Row, final_score, shown_points, shown_sheet
from games.play.summary import summary
from games.remarks import at_table
from games.remarks.lines import Remark
from games.seeds import lesson_in

__all__ = ["Aside", "table_context"]

Stage = Game.Stage


def table_context(sitting: Sitting, aside: Aside, *, whole_page: bool) -> dict[str, object]:
    game, you, table = sitting.game, sitting.chair, sitting.state.table
    stage, them = _stage(sitting), you.other.called
    context = {
        "game": game,
        "you": you,
        "them": them,
        "level": you.other.level.title(),
        "aids": game.aids,
        "address": game.get_absolute_url(),
        "aside": aside,
        "phase": _phase(table) if stage == Stage.PLAYING else stage,
        "moves_made": len(table.history),
        "points": shown_points(you),
        "table": table,
        "lesson": lesson_in(sitting.state) if game.mode is PRACTICE else None,
        "step": None,
        "goal": "",
        "fingerprint": sitting.fingerprint,
        "proof": sitting.proof,
        **_for_stage(sitting, stage, aside, them),
    }
    sheet = _sheet(sitting, stage) if whole_page or stage != Stage.PLAYING else None
    remark = _remark(sitting, stage, sheet or []) if at_table.speaks_to(you) else None
    return {**context, "sheet": sheet, "remark": remark, "face": (remark or Remark()).face}


def _sheet(sitting: Sitting, stage: str) -> list[Row]:
    is_blank = stage == Stage.PLAYING and sitting.hand.number == 1
    return [] if is_blank else shown_sheet(sitting.game, sitting.seat)


def _remark(sitting: Sitting, stage: str, sheet: list[Row]) -> Remark:
    game, counted = sitting.game, [row.hand for row in sheet]
    if stage == Stage.PLAYING:
        return at_table.during_play(game, sitting.state.table)
    if stage == Stage.GAME_OVER:
        return at_table.after_game(game, counted)
    # Until the layoffs are made, even her face must not give the result away.
    return Remark() if stage == Stage.LAYOFF else at_table.after_hand(game, counted)


def _stage(sitting: Sitting) -> str:
    # The game's row is read just before the moves, and another tab may end the hand in between.
    if sitting.chair.stage == Stage.PLAYING and sitting.state.result:
        return Stage.HAND_OVER
    return sitting.chair.stage


def _phase(table: Table) -> str:
    return table.phase if table.turn is Seat.YOU else "waiting"


def _for_stage(sitting: Sitting, stage: str, aside: Aside, them: str) -> dict[str, object]:
    if stage == Stage.PLAYING:
        return _in_play(sitting, aside, them)
    return _ending(sitting, them) if stage == Stage.GAME_OVER else _counted(sitting, stage, them)


def _in_play(sitting: Sitting, aside: Aside, them: str) -> dict[str, object]:
    view, layout = sitting.view(), Layout.of(sitting.chair)
    live = live_table(
        view,
        knocking=aside.knocking,
        by_suit=layout.by_suit,
        hinted=aside.hinted,
        doubted=aside.doubted,
        order=layout.order(view),
        them=them,
        first_step=sitting.game.first_step,
    )
    return {"live": live, "from_memory": layout.from_memory}


def _counted(sitting: Sitting, stage: str, them: str) -> dict[str, object]:
    state, names = sitting.state, sitting.chair.names
    winner, ended_by = sitting.hand.winner_for(sitting.seat), state.table.history[-1].seat
    last_move = her_last_move(state.table, them, is_gin=sitting.hand.outcome == Outcome.GIN)
    return {
        "summary": summary(state, laid_off=stage != Stage.LAYOFF, names=names),
        "result": state.result,
        "winner": "" if winner is None else names[winner],
        "her_move": last_move if ended_by is Seat.LORETTA else "",
        "is_last": _is_last_count(sitting.game, sitting.hand.number),
    }


def _is_last_count(game: Game, number: int) -> bool:
    """The other player may have dealt again, and then left the game with that hand unfinished."""
    if game.finished_at is None:
        return False
    return number == game.hand_number or not finished_hands(game).filter(number__gt=number).exists()


def _ending(sitting: Sitting, them: str) -> dict[str, object]:
    game = sitting.game
    reached_target = game.mode.to_target and not game.was_cut_short
    return {
        "ending": f"play/endings/{game.mode.ending}.html",
        "final": final_score(sitting.chair.score, them) if reached_target else None,
        "next_step": next_step(sitting.chair) if game.mode.to_target and not game.pace else None,
        "comparison": comparison(sitting.hand) if game.mode is PRACTICE else None,
    }

"""The table's template context. It never holds the Hand row, whose deck is secret."""

from dataclasses import dataclass

from engine.moves import Move
from engine.seats import Seat
from games.models import Game
from games.play.comparison import comparison
from games.play.live import her_last_move, live_table
from games.play.queries import Sitting
from games.play.sheet import final_score, shown_sheet
from games.play.summary import summary

Stage = Game.Stage


@dataclass(frozen=True)
class Aside:
    """What one response adds to the table without changing the game."""

    refusal: str = ""
    knocking: bool = False
    hinted: Move | None = None
    reason: str = ""


def table_context(sitting: Sitting, aside: Aside, *, whole_page: bool) -> dict[str, object]:
    game, table = sitting.game, sitting.state.table
    stage = _stage(sitting)
    context = {
        "game": game,
        "address": game.get_absolute_url(),
        "aside": aside,
        "phase": table.phase if stage == Stage.PLAYING else stage,
        "moves_made": len(table.history),
        "points": _points_shown(sitting),
        "knock_limit": table.knock_limit,
        "knock_card": table.upcard,
        "doubled": table.multiplier > 1,
        "fingerprint": sitting.fingerprint,
        "proof": sitting.proof,
        **_for_stage(sitting, stage, aside),
    }
    if whole_page or stage != Stage.PLAYING:
        context["sheet"] = shown_sheet(game)
    return context


def _stage(sitting: Sitting) -> str:
    # The game's row is read just before the moves, and another tab may end the hand in between.
    if sitting.game.stage == Stage.PLAYING and sitting.state.result:
        return Stage.HAND_OVER
    return sitting.game.stage


def _for_stage(sitting: Sitting, stage: str, aside: Aside) -> dict[str, object]:
    game, state = sitting.game, sitting.state
    if stage == Stage.PLAYING:
        by_suit = game.player.settings.get("loose-order") == "suit"
        live = live_table(
            sitting.view(), knocking=aside.knocking, by_suit=by_suit, hinted=aside.hinted
        )
        return {"live": live}
    if stage == Stage.GAME_OVER:
        reached_target = game.length is None and not game.resigned
        return {
            "ending": f"play/endings/{'daily' if game.day else game.kind}.html",
            "final": final_score(game.score) if reached_target else None,
            "comparison": comparison(sitting.hand) if game.length == 1 else None,
        }
    ended_by_her = state.table.history[-1].seat is Seat.LORETTA
    return {
        "summary": summary(state, laid_off=stage != Stage.LAYOFF),
        "result": state.result,
        "her_move": her_last_move(state.table) if ended_by_her else "",
    }


def _points_shown(sitting: Sitting) -> tuple[int, int]:
    """The score, which does not give a result away before Lay off."""
    game, result = sitting.game, sitting.state.result
    if game.stage == Stage.LAYOFF and result:
        return game.score.after(result.winner, -result.points).points
    return game.score.points

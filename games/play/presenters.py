"""The table's template context. It never holds the Hand row, whose deck is secret."""

from engine.seats import Seat
from games.models import Game
from games.play.asides import Aside
from games.play.comparison import comparison
from games.play.layout import Layout
from games.play.live import her_last_move, live_table
from games.play.queries import Sitting
from games.play.sheet import final_score, shown_points, shown_sheet
from games.play.summary import summary
from games.seeds import lesson_in

__all__ = ["Aside", "table_context"]

Stage = Game.Stage


def table_context(sitting: Sitting, aside: Aside, *, whole_page: bool) -> dict[str, object]:
    game, table = sitting.game, sitting.state.table
    stage = _stage(sitting)
    context = {
        "game": game,
        "address": game.get_absolute_url(),
        "aside": aside,
        "phase": table.phase if stage == Stage.PLAYING else stage,
        "moves_made": len(table.history),
        "points": shown_points(game),
        "table": table,
        "lesson": lesson_in(sitting.state) if game.length == 1 else None,
        "fingerprint": sitting.fingerprint,
        "proof": sitting.proof,
        **_for_stage(sitting, stage, aside),
    }
    # A tab that moves from the position it shows has the right sheet. A refused one may not.
    if whole_page or stage != Stage.PLAYING or aside.refusal:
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
        view, layout = sitting.view(), Layout.of(game)
        live = live_table(
            view,
            knocking=aside.knocking,
            by_suit=layout.by_suit,
            hinted=aside.hinted,
            doubted=aside.doubted,
            order=layout.order(view),
        )
        return {"live": live, "from_memory": layout.from_memory}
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

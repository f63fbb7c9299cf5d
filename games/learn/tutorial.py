"""The first lesson at the table: one step at a time, and a kind word for any other move."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import QueryDict

from engine.cards import Card
from engine.moves import Move
from games.learn import services
from games.learn.asks import Press
from games.learn.course import script
from games.learn.script import Step
from games.models import Game
from games.play import views as table
from games.play.asides import Aside
from games.play.presenters import table_context
from games.play.queries import Sitting
from games.play.saving import StaleError

_HARMLESS = {"arrange", "sort", "cancel", "knock"}
_DRAWS = {"stock", "take", "pass"}


def act(sitting: Sitting, data: QueryDict) -> tuple[Sitting, Aside]:
    go, press = sitting.game.go, _press_in(data)
    if sitting.chair.stage == Game.Stage.GAME_OVER or _is_harmless(press):
        return table.act(sitting, data)
    if table.is_stale(sitting.chair, data):
        raise StaleError
    ask = script().step_after(go.step).ask
    if press not in ask.right:
        word = ask.word_on(press, sitting.view())
        return sitting, Aside(knocking=press.verb == "knock", reason=word)
    with transaction.atomic():
        if "move" in data or sitting.state.result:
            sitting, _ = table.act(sitting, data)
        else:
            services.stay_put(sitting)
        services.finish_step(go, of=len(script().steps))
    return sitting, Aside()


def _press_in(data: QueryDict) -> Press:
    if "move" in data:
        return Press.of(Move.parse(data.get("move", "")))
    if "tap" in data:
        return Press("tap", Card.parse(data.get("tap", "")))
    return Press(data.get("do", ""))


def _is_harmless(press: Press) -> bool:
    """Sorting the cards, and going in or out of knock mode."""
    return press.card is None and press.verb in _HARMLESS


def context(sitting: Sitting, aside: Aside, *, whole_page: bool) -> dict[str, object]:
    shown: dict[str, Any] = table_context(sitting, aside, whole_page=whole_page)
    if sitting.chair.stage == Game.Stage.GAME_OVER:
        return {**shown, "face": "delighted"}
    index = sitting.game.go.step
    step, live = script().step_after(index), shown.get("live")
    knocking = bool(live and live["knocking"])
    shown["step"] = {
        "number": index + 1,
        "of": len(script().steps),
        "words": aside.reason or (step.then if knocking else step.say),
        "is_correction": bool(aside.reason),
        "unexplained": " ".join(script().unexplained_after(index)),
    }
    shown |= {"face": "calm" if aside.reason else step.face, "from_memory": False}
    if live:
        live |= _pointed_out(live, step)
    return shown


def _pointed_out(live: dict[str, Any], step: Step) -> dict[str, object]:
    """What changes on the live table: the thing to tap is marked, and any card answers a tap."""
    verb = step.ask.right[0].verb
    is_for_later = verb == "knock" and not live["knocking"]
    cards = set() if is_for_later else {press.card for press in step.ask.right}
    is_drawn = verb in ("discard", "knock")
    return {
        "rows": [
            [
                replace(slot, is_hinted=slot.place.card in cards, is_asked=not is_drawn)
                for slot in row
            ]
            for row in live["rows"]
        ],
        "hinted": verb,
        "can_stock": live["can_stock"] and verb in _DRAWS,
        "can_take": live["can_take"] and verb in _DRAWS,
        "pickups": (),
    }

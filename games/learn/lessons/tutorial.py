"""The first lesson at the table: one step at a time, and a kind word for any other move."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from django.http import QueryDict

from engine.cards import Card
from engine.moves import Move
from games.learn.lessons import services
from games.learn.lessons.asks import Press
from games.learn.lessons.course import script
from games.learn.lessons.script import Step
from games.models import Stage
from games.table.actions import is_stale
from games.table.feedback import Feedback
from games.table.game_kind import Context, Proceed
from games.table.pov import HandPov
from games.table.saving import StaleError

_HARMLESS = {"arrange", "sort", "cancel", "knock"}
_DRAWS = {"stock", "take", "pass"}


def act(pov: HandPov, data: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
    attempt, press = pov.game.lesson_attempt, _press_in(data)
    if pov.chair.stage == Stage.GAME_OVER or _is_harmless(press):
        return proceed()
    if is_stale(pov.chair, data):
        raise StaleError
    ask = script().step_after(attempt.step).ask
    if press not in ask.right:
        word = ask.word_on(press, pov.view())
        return pov, Feedback(knocking=press.verb == "knock", reason=word)
    with transaction.atomic():
        if "move" in data or pov.state.result:
            pov, _ = proceed()
        else:
            services.pass_without_a_move(pov)
        services.finish_step(attempt, of=len(script().steps))
    return pov, Feedback()


def _press_in(data: QueryDict) -> Press:
    if "move" in data:
        return Press.of(Move.parse(data.get("move", "")))
    if "tap" in data:
        return Press("tap", Card.parse(data.get("tap", "")))
    return Press(data.get("do", ""))


def _is_harmless(press: Press) -> bool:
    """Whether a press only sorts the cards, or goes in or out of knock mode."""
    return press.card is None and press.verb in _HARMLESS


def context(pov: HandPov, shown: Context) -> Context:
    if shown["phase"] == Stage.GAME_OVER:
        return {"face": "delighted"}
    index, correction = pov.game.lesson_attempt.step, shown["feedback"].reason
    step, live = script().step_after(index), shown.get("live")
    return {
        "stakes": f"Step {index + 1} of {len(script().steps)}",
        "face": "calm" if correction else step.face,
        "live": live and live | _pointed_out(live, step),
        "step": {
            "words": correction or (step.then if live and live["knocking"] else step.say),
            "is_correction": bool(correction),
            "unexplained": " ".join(script().unexplained_after(index)),
        },
    }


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

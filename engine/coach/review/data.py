"""A report as plain data for JSON, and back."""

from typing import Any

from engine.coach.review.decisions import Decision, Option
from engine.coach.review.faults import Fault
from engine.coach.review.grades import Grade
from engine.coach.review.report import HandReview
from engine.moves import Move


def as_data(report: HandReview) -> dict[str, Any]:
    tally, rest = report.tally, report.rest
    return {
        "accuracy": round(tally.accuracy, 1),
        "result": tally.result,
        "split": {name: getattr(tally, name) for name in ("deal", "draws", "decisions", "rest")},
        "rest": rest and {**rest._asdict(), "held": tally.held(rest)},
        "decisions": [decision_as_data(decision) for decision in report.decisions],
    }


def decision_as_data(decision: Decision) -> dict[str, Any]:
    return {
        "step": decision.step,
        "move": str(decision.move),
        "best": str(decision.best.move),
        "loss": decision.loss,
        "grade": decision.grade,
        "options": list(map(_option_as_data, decision.options)),
        "hint": decision.hint and _option_as_data(decision.hint),
        "left_out": decision.left_out,
        "backed_by": decision.backed_by,
        "fault": decision.fault,
        "reason": decision.reason,
    }


def decision_from_data(data: dict[str, Any]) -> Decision:
    return Decision(
        step=data["step"],
        move=Move.parse(data["move"]),
        options=tuple(map(_option_from_data, data["options"])),
        loss=data["loss"],
        grade=Grade(data["grade"]),
        left_out=data["left_out"],
        backed_by=data["backed_by"],
        fault=data["fault"] and Fault(data["fault"]),
        reason=data["reason"],
        hint=_option_from_data(data["hint"]) if data.get("hint") else None,
    )


def _option_as_data(option: Option) -> dict[str, Any]:
    return {"move": str(option.move), "value": option.value}


def _option_from_data(data: dict[str, Any]) -> Option:
    return Option(Move.parse(data["move"]), data["value"])

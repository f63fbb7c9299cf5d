"""A project plan."""

from games.table.covers.parts import tools

# Each task is (name, owner, first working day counted from this Monday, working days).
_PHASES = {
    "Discovery": [
        ("Confirm scope", "Project office", -25, 4),
        ("Map current process", "Operations", -21, 8),
        ("Audit stock records", "Finance", -19, 10),
        ("Agree requirements", "Operations", -9, 4),
        ("Scope signed off", "Steering group", -5, 0),
    ],
    "Procurement": [
        ("Issue tender", "Procurement", -18, 7),
        ("Score responses", "Procurement", -11, 8),
        ("Negotiate terms", "Legal", -3, 9),
        ("Order scanners", "Purchasing", 6, 7),
        ("Contract awarded", "Steering group", 13, 0),
    ],
    "Build": [
        ("Set up environments", "Infrastructure", -12, 9),
        ("Configure locations", "Systems", -3, 12),
        ("Order interface", "Integration", -6, 16),
        ("Carrier interface", "Integration", 10, 9),
        ("Labels and reports", "Systems", 12, 11),
        ("Build complete", "Systems", 23, 0),
    ],
    "Data migration": [
        ("Clean item master", "Data team", -14, 20),
        ("Map supplier codes", "Data team", -2, 10),
        ("Trial load", "Data team", 8, 6),
        ("Reconcile balances", "Finance", 14, 8),
        ("Final load", "Data team", 22, 5),
    ],
    "Testing": [
        ("Write test scripts", "Quality", -4, 14),
        ("System test", "Quality", 10, 12),
        ("Volume test", "Infrastructure", 18, 6),
        ("Acceptance test", "Operations", 24, 7),
        ("Ready for service", "Steering group", 31, 0),
    ],
    "Rollout": [
        ("Write procedures", "Training", 2, 13),
        ("Train supervisors", "Training", 15, 8),
        ("Train shift teams", "Training", 23, 9),
        ("Count stock", "Operations", 32, 2),
        ("Cut over", "Systems", 34, 3),
        ("Go live", "Steering group", 37, 0),
    ],
}
_WEEKS = range(-5, 9)
_MIDWEEK = 2


def _across(day: int) -> str:
    return f"{100 * day / (5 * len(_WEEKS)):.1f}%"


def _task(
    name: str, owner: str, start: int, days: int, *, phase: bool = False, linked: bool = False
) -> dict[str, object]:
    done = min(max(_MIDWEEK - start, 0), days)
    return {
        "name": name,
        "owner": owner,
        "kind": "phase" if phase else "task" if days else "milestone",
        "linked": linked,
        "start": start,
        "finish": start + max(days - 1, 0),
        "days": days,
        "percent": round(100 * done / days) if days else 100 * (start < 0),
        "x": _across(start - 5 * _WEEKS[0]),
        "end": _across(start + days - 5 * _WEEKS[0]),
        "width": _across(days),
        "done": _across(done),
    }


def _plan() -> list[dict[str, object]]:
    rows = []
    for phase, tasks in _PHASES.items():
        starts = [start for _, _, start, _ in tasks]
        ends = [start + days for _, _, start, days in tasks]
        rows.append(_task(phase, "", min(starts), max(ends) - min(starts), phase=True))
        rows += [
            _task(*task, linked=i > 0 and starts[i] == ends[i - 1]) for i, task in enumerate(tasks)
        ]
    return rows


CONTENT: dict[str, object] = {
    "menus": ["Task", "Resource", "Report", "Project", "View", "Format"],
    "tools": tools(
        "plus Add task",
        "link Link",
        "flag Milestone",
        "tick Mark on track",
        "calendar Baseline",
        "bars Workload",
        "filter Filter",
        "comment Notes",
        "search Find",
    ),
    "weeks": _WEEKS,
    "tasks": _plan(),
}

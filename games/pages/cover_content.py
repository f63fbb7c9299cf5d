"""The invented office work on the Intermission covers, as one template context per cover.

Dates are offsets from today, which static/js/cover-dates.js resolves in the browser. The
spreadsheet's totals are summed from its rows, because a colleague would notice them not adding up.
"""

import keyword
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

# Lower-case commands after the first move, so that no run of path data reads as a card code.
_ICONS = {
    "archive": "M2 3h12v3h-12zm1 3v7h10v-7m-7 3h4",
    "bars": "M2 2v12h12m-9-2v-4m3 4v-8m3 8v-6",
    "bin": "M2 4h12m-8 0v-2h4v2m-6 0 1 10h6l1-10m-5 3v4m2-4v4",
    "bold": "M5 8h4a2.5 2.5 0 0 1 0 5h-4v-10h3a2.5 2.5 0 0 1 0 5",
    "branch": "M3 2h3v3h-3zm0 9h3v3h-3zm7-7h3v3h-3zm-5.5 1v6m7-4q0 2-7 3",
    "bullets": "M2 4h1m3 0h8m-12 4h1m3 0h8m-12 4h1m3 0h8",
    "calendar": "M2 3h12v11h-12zm0 4h12m-9-6v3m6-3v3",
    "centre": "M2 3h12m-10 3h8m-10 3h12m-10 3h8",
    "comment": "M2 3h12v8h-7l-3 3v-3h-2z",
    "file": "M3 2h6l4 4v8h-10zm6 0v4h4",
    "filter": "M2 3h12l-5 6v5l-2-2v-3z",
    "flag": "M4 14v-12h9l-2 3 2 3h-9",
    "folder": "M2 3h4l2 2h6v8h-12z",
    "forward": "M10 3l4 4-4 4m4-4h-7q-5 0-5 6",
    "grid": "M2 2h12v12h-12zm0 4h12m-12 4h12m-8-8v12m4-12v12",
    "italic": "M7 3h5m-8 10h5m1-10-4 10",
    "left": "M2 3h12m-12 3h8m-8 3h12m-12 3h8",
    "link": "M2 2h6v4h-6zm6 8h6v4h-6zm0-6h3v6",
    "mail": "M2 3h12v10h-12zm0 1 6 5 6-5",
    "paste": "M5 3h-2v11h10v-11h-2m-6-1h6v3h-6z",
    "pen": "M2 14l1-4 8-8 3 3-8 8z",
    "play": "M4 2l9 6-9 6z",
    "plus": "M8 3v10m-5-5h10",
    "reply": "M6 3l-4 4 4 4m-4-4h7q5 0 5 6",
    "search": "M10 10a4.2 4.2 0 1 0-.1.1l4 4",
    "send": "M2 2l12 6-12 6 2-6zm2 6h5",
    "sum": "M12 3h-8l5 5-5 5h8",
    "tick": "M2 9l4 4 8-9",
    "underline": "M5 2v6a3 3 0 0 0 6 0v-6m-7 12h8",
}


def _tools(*specs: str) -> list[tuple[str, str]]:
    """Turn each "icon" or "icon Label" into (path data, label)."""
    parts = (spec.partition(" ") for spec in specs)
    return [(_ICONS[icon], label) for icon, _, label in parts]


def _series(seed: int, level: float, swing: float, count: int) -> list[int]:
    """Figures that wander about a level, and are the same on every run."""
    return [
        round(level * (1 + swing * (math.sin(seed + i / 2.3) + math.sin(seed * i + i * i)) / 2))
        for i in range(count)
    ]


def _points(values: Sequence[int], top: int) -> str:
    """Polyline points for a box 100 high, one unit across per value."""
    return " ".join(f"{x},{100 - round(100 * value / top)}" for x, value in enumerate(values))


class Mail(NamedTuple):
    sender: str
    subject: str
    preview: str
    workdays: int = 0
    time: str = ""
    minutes: int = 0
    unread: bool = False

    @property
    def initial(self) -> str:
        # One letter only: two could spell a card code.
        return self.sender[0]


# Today's mail counts back from now and earlier mail ends by 18:00, so that the list is in
# order, and none of it in the future, at any hour.
_MAIL = [
    Mail(
        "Accounts payable",
        "Invoices awaiting your approval",
        "Three are due in the next payment run and one has no order number.",
        minutes=-6,
        unread=True,
    ),
    Mail(
        "Financial planning",
        "RE: Forecast submission: revised figures",
        "Thanks for turning these round so quickly. We have loaded them.",
        minutes=-23,
    ),
    Mail(
        "Facilities",
        "Second floor desk moves",
        "Crates arrive the afternoon before. Please label your monitors.",
        minutes=-48,
        unread=True,
    ),
    Mail(
        "Procurement",
        "Freight tender: scoring sheets",
        "We still need your scores for lots 2 and 4 before moderation.",
        minutes=-81,
        unread=True,
    ),
    Mail(
        "Service desk",
        "Ticket 48213 has been updated",
        "Access to the reporting folder has been granted to your team.",
        minutes=-127,
    ),
    Mail(
        "Legal",
        "RE: Warehouse lease, clause 14",
        "Our markup is attached. The break date is the only open point.",
        minutes=-174,
        unread=True,
    ),
    Mail(
        "Project office",
        "Steering group pack for review",
        "Slides 6 to 9 are yours. Comments by close of business, please.",
        minutes=-236,
    ),
    Mail(
        "Internal audit",
        "Sample request: purchase orders",
        "Please send the approvals for the 25 orders listed below.",
        -1,
        "17:12",
    ),
    Mail(
        "Human resources",
        "Objectives: review window open",
        "Managers should book a meeting with each direct report.",
        -1,
        "15:40",
    ),
    Mail(
        "Customer care",
        "Weekly service summary",
        "First response improved again, and the backlog is down to 212.",
        -1,
        "11:05",
    ),
    Mail(
        "Treasury",
        "FW: Cash forecast assumptions",
        "Can you confirm the timing of the two large receipts?",
        -1,
        "08:52",
    ),
    Mail(
        "Sales operations",
        "Pipeline review: actions",
        "Notes from this morning are below, with owners and dates.",
        -2,
        "16:27",
    ),
    Mail(
        "Payroll",
        "Overtime cut-off reminder",
        "Claims approved after the cut-off will be paid next month.",
        -2,
        "10:14",
    ),
    Mail(
        "Compliance",
        "Records retention schedule",
        "Section 3 has changed for supplier correspondence.",
        -3,
        "14:33",
    ),
    Mail(
        "Logistics",
        "RE: Dock booking changes",
        "The carrier has agreed to the earlier slot on a trial basis.",
        -3,
        "09:21",
    ),
    Mail(
        "Travel desk",
        "Itinerary for the depot visit",
        "Your tickets and hotel confirmation are attached.",
        -4,
        "13:08",
    ),
    Mail(
        "Communications",
        "Staff briefing: slides and notes",
        "Please share these with your teams at the next meeting.",
        -6,
        "12:00",
    ),
]

_INBOX: dict[str, object] = {
    "menus": ["Home", "View", "Folder", "Send and receive", "Help"],
    "tools": _tools(
        "pen New mail",
        "bin Delete",
        "archive Archive",
        "folder Move to",
        "reply Reply",
        "forward Forward",
        "mail Mark unread",
        "flag Follow up",
        "calendar Meeting",
        "filter Rules",
    ),
    "folders": [
        (_ICONS[icon], name, count)
        for icon, name, count in [
            ("mail", "Inbox", sum(mail.unread for mail in _MAIL)),
            ("pen", "Drafts", 2),
            ("send", "Sent items", 0),
            ("flag", "Follow up", 7),
            ("bin", "Deleted items", 0),
            ("archive", "Archive", 0),
            ("folder", "Approvals", 3),
            ("folder", "Audit", 0),
            ("folder", "Board papers", 0),
            ("folder", "Budget", 1),
            ("folder", "Contracts", 0),
            ("folder", "Expenses", 0),
            ("folder", "Month end", 12),
            ("folder", "Projects", 0),
            ("folder", "Recruitment", 0),
            ("folder", "Suppliers", 5),
            ("folder", "Training", 0),
            ("folder", "Travel", 0),
        ]
    ],
    "mails": _MAIL,
    "file_icon": _ICONS["file"],
    "figures": [
        (name, f"{budget:,}", f"{forecast:,}", f"{forecast - budget:+,}")
        for name, budget, forecast in [
            ("Staff costs", 412_600, 405_900),
            ("Freight and carriage", 186_000, 198_450),
            ("Premises", 94_200, 93_800),
            ("Software and support", 58_750, 61_300),
            ("Total", 751_550, 759_450),
        ]
    ],
    "agenda": [
        (
            1,
            [
                ("09:30", "Team catch-up", "Room 2.04"),
                ("11:00", "Forecast review", "Online"),
                ("14:30", "Tender moderation", "Room 1.12"),
            ],
        ),
        (
            2,
            [
                ("10:00", "Steering group", "Boardroom"),
                ("13:30", "Audit walkthrough", "Online"),
                ("16:00", "Lease: open points", "Room 3.01"),
            ],
        ),
        (3, [("09:00", "Supplier review", "Online"), ("15:00", "Capacity planning", "Room 2.04")]),
        (4, [("08:30", "Depot visit", "North depot"), ("15:30", "Risk register", "Online")]),
        (5, [("10:30", "Budget holders", "Room 1.12"), ("14:00", "Interviews", "Room 3.01")]),
    ],
}

_REPORT: dict[str, object] = {
    "menus": ["Home", "Insert", "Layout", "References", "Review", "View", "Help"],
    "tools": _tools(
        "bold",
        "italic",
        "underline",
        "pen",
        "left",
        "centre",
        "bullets",
        "paste Paste",
        "grid Table",
        "bars Chart",
        "comment Comment",
        "tick Track changes",
        "search Find",
    ),
    "outline": [
        ("1 Summary", ["1.1 Results by region", "1.2 Volume and capacity"]),
        ("2 Cost to serve", ["2.1 Freight", "2.2 Labour", "2.3 Recommendations"]),
        ("3 Service levels", ["3.1 Late deliveries", "3.2 Returns", "3.3 Complaints"]),
        ("4 Suppliers", ["4.1 Lead times", "4.2 Contract renewals"]),
        ("5 Risks", ["5.1 Systems migration", "5.2 Warehouse lease"]),
        ("6 Outlook", ["6.1 Assumptions", "6.2 Sensitivities"]),
        ("Appendices", ["Method", "Depot tables", "Glossary"]),
    ],
    "regions": [
        ("North", "14,820", "96.4%", "8.12", "−3.1%"),
        ("South", "12,365", "95.1%", "8.47", "−1.8%"),
        ("East", "9,940", "91.7%", "9.26", "+2.4%"),
        ("West", "11,085", "95.8%", "8.31", "−2.6%"),
        ("All regions", "48,210", "95.0%", "8.49", "−1.5%"),
    ],
    "volumes": [
        (i - 8, 20 * i + 3, 100 - planned, 20 * i + 10, 100 - shipped)
        for i, (planned, shipped) in enumerate(
            [(58, 54), (60, 63), (64, 61), (66, 70), (70, 74), (72, 69), (76, 82), (80, 88)]
        )
    ],
    "comments": [
        (
            "Financial planning",
            -14,
            "Does this include the fuel surcharge? It should match the forecast.",
        ),
        ("Logistics", -37, "East was a bay short for nine days. Worth saying so here."),
        ("Internal audit", -95, "Please give the source and the extract date under the table."),
        ("Operations", -142, "Agreed. I have reworded this and moved the detail to section 3."),
        ("Procurement", -188, "Keep the tender figures out until the award is confirmed."),
        ("Project office", -251, "Dates checked against the current plan. No changes needed."),
    ],
}

_BUDGET = {
    "Revenue": {
        "Product sales": 482_000,
        "Service contracts": 164_000,
        "Installation": 58_400,
        "Spares": 37_900,
        "Training": 12_600,
        "Carriage recharged": 9_800,
    },
    "Cost of sales": {
        "Materials": 188_000,
        "Direct labour": 96_500,
        "Subcontractors": 31_200,
        "Freight": 24_700,
        "Packaging": 8_350,
        "Warranty": 5_120,
        "Stock write-offs": 2_240,
    },
    "Staff costs": {
        "Salaries": 137_000,
        "Payroll taxes": 16_900,
        "Pensions": 9_450,
        "Overtime": 6_300,
        "Agency staff": 7_880,
        "Recruitment": 2_950,
        "Courses": 1_740,
    },
    "Premises": {
        "Rent": 22_500,
        "Property taxes": 6_150,
        "Utilities": 4_870,
        "Cleaning": 1_920,
        "Repairs": 2_680,
        "Security": 1_310,
    },
    "Overheads": {
        "Software": 11_400,
        "Telephony": 2_160,
        "Insurance": 3_720,
        "Legal fees": 2_890,
        "Travel": 5_540,
        "Marketing": 14_200,
        "Bank charges": 640,
    },
    "Depreciation": {"Plant": 8_900, "Vehicles": 4_350, "Fixtures": 1_480, "Computers": 2_770},
}
_MONTHS = range(-12, 0)


def _sheet_row(group: str, name: str, months: Sequence[int], budget: int) -> dict[str, object]:
    total = sum(months)
    figures = [*months, total, budget, total - budget]
    return {
        "kind": "total" if name == group else "line",
        "name": name,
        "cells": [f"{n:,}" if n >= 0 else f"({-n:,})" for n in figures],
        "change": f"{total / budget - 1:+.1%}",
        "adverse": total < budget if group == "Revenue" else total > budget,
    }


def _sheet() -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for group, levels in _BUDGET.items():
        lines = {name: _series(n // 10, n, 0.14, len(_MONTHS)) for name, n in levels.items()}
        totals = [sum(month) for month in zip(*lines.values(), strict=True)]
        rows.append(_sheet_row(group, group, totals, 12 * sum(levels.values())))
        rows += [_sheet_row(group, name, lines[name], 12 * n) for name, n in levels.items()]
    return rows


_SPREADSHEET: dict[str, object] = {
    "menus": ["Home", "Insert", "Layout", "Formulas", "Data", "Review", "View"],
    "tools": _tools(
        "bold",
        "italic",
        "underline",
        "grid",
        "left",
        "centre",
        "paste Paste",
        "sum Sum",
        "filter Sort and filter",
        "bars Chart",
        "plus Insert",
        "bin Delete",
        "search Find",
    ),
    "columns": "ABCDEFGHIJKLMNOPQ",
    "months": _MONTHS,
    "rows": _sheet(),
    "tabs": ["Actuals", "Forecast", "Headcount", "Capital", "Cash flow", "Assumptions"],
}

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


_PLAN: dict[str, object] = {
    "menus": ["Task", "Resource", "Report", "Project", "View", "Format"],
    "tools": _tools(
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

_PREVIOUS = _series(4, 610, 0.22, 31)
_SHIPPED = [n + 9 * i for i, n in enumerate(_series(5, 500, 0.3, 31))]

_DASHBOARD: dict[str, object] = {
    "pages": _tools(
        "grid Overview",
        "archive Orders",
        "send Deliveries",
        "folder Inventory",
        "reply Returns",
        "comment Service",
        "link Suppliers",
        "sum Finance",
        "calendar Capacity",
        "flag Alerts",
        "file Saved reports",
        "bars Data sources",
    ),
    "measures": [
        (
            name,
            value,
            change,
            _points([n + rise * i for i, n in enumerate(_series(seed, 50, 0.4, 16))], 100),
        )
        for seed, (name, value, change, rise) in enumerate(
            [
                (
                    "Orders shipped",
                    f"{sum(_SHIPPED):,}",
                    f"▲ {sum(_SHIPPED) / sum(_PREVIOUS) - 1:.1%}",
                    2,
                ),
                ("On-time delivery", "95.0%", "▲ 1.3 pts", 1),
                ("Cost per order", "8.49", "▼ 1.5%", -1),
                ("Open tickets", "212", "▼ 11.7%", -2),
                ("Fill rate", "97.8%", "▲ 0.4 pts", 1),
                ("Days of stock", "34.6", "▼ 2.1%", -1),
            ],
            start=1,
        )
    ],
    "previous": _points(_PREVIOUS, 1000),
    "shipped": _points(_SHIPPED, 1000),
    "scale": ["1,000", "750", "500", "250", "0"],
    "days": range(-30, 1, 6),
    "channels": [("Trade", 42, 0), ("Online", 31, -42), ("Retail", 18, -73), ("Export", 9, -91)],
    "tickets": [
        (10 * i + 2, 100 - closed, closed, 100 - closed - held, held)
        for i, (closed, held) in enumerate(
            zip(_series(2, 55, 0.3, 12), _series(7, 20, 0.5, 12), strict=True)
        )
    ],
    "capacity": [
        ("North", 91),
        ("Central", 84),
        ("Harbour", 79),
        ("South", 73),
        ("Airport", 66),
        ("West", 61),
        ("East", 48),
    ],
    "routes": [
        ("North trunk", "3,412", "97.1%", "On target"),
        ("City centre", "2,876", "95.6%", "On target"),
        ("East coast", "2,140", "89.4%", "Behind"),
        ("South ring", "1,958", "96.2%", "On target"),
        ("Harbour", "1,534", "95.3%", "On target"),
        ("West valley", "1,207", "91.8%", "Behind"),
        ("Airport", "986", "98.0%", "On target"),
        ("Uplands", "742", "95.9%", "On target"),
    ],
    "alerts": [
        (-4, "North depot above 90% capacity"),
        (-19, "Carrier feed restored"),
        (-42, "East coast: 14 orders late"),
        (-77, "Reorder point hit on 6 items"),
        (-118, "Pick wave 12 complete"),
        (-163, "Returns backlog cleared"),
        (-214, "Inbound load rebooked"),
        (-266, "Stock count posted"),
    ],
}

_SOURCE = """\
@dataclass
class Result:
    matched: list[Invoice] = field(default_factory=list)
    held: dict[str, str] = field(default_factory=dict)


def within_tolerance(invoice: Invoice, order: Order) -> bool:
    # Carriage is billed separately, so compare goods only.
    billed = sum(line.net for line in invoice.lines if line.goods)
    return abs(billed - order.net) <= order.net * TOLERANCE


def reconcile(store: Store, period: str, limit: int = 500) -> Result:
    result = Result()
    orders = {order.number: order for order in store.orders(period)}

    for invoice in store.invoices(period, Status.OPEN, limit):
        order = orders.get(invoice.order_number)
        if order is None:
            result.held[invoice.number] = "no purchase order"
        elif not store.receipts(order):
            result.held[invoice.number] = "goods not received"
        elif not within_tolerance(invoice, order):
            result.held[invoice.number] = "price variance"
        else:
            result.matched.append(invoice)

    # One transaction, so a failed run can be repeated.
    with store.transaction() as batch:
        for invoice in result.matched:
            batch.update(invoice, status=Status.APPROVED)

    log.info("matched %d, held %d", len(result.matched), len(result.held))
    return result


def ageing(store: Store, result: Result, today: date) -> Counter[int]:
    weeks = Counter()
    for number, reason in sorted(result.held.items()):
        waited = (today - store.invoice(number).received).days
        if waited > ESCALATE_AFTER:
            log.warning("%s held for %d days: %s", number, waited, reason)
        weeks[waited // 7] += 1
    return weeks
"""

_TESTS = """\
@pytest.fixture
def order(store):
    order = make_order(store, net=Decimal("1250.00"))
    store.receive(order, quantity=40)
    return order


def test_exact_match_is_approved(store, order):
    invoice = make_invoice(store, order, net=order.net)
    result = reconcile(store, order.period)
    assert result.matched == [invoice]
    assert store.get(invoice).status is Status.APPROVED


@pytest.mark.parametrize("net", ["1224.99", "1275.01"])
def test_variance_is_held(store, order, net):
    invoice = make_invoice(store, order, net=Decimal(net))
    result = reconcile(store, order.period)
    assert result.held[invoice.number] == "price variance"


def test_carriage_is_ignored(store, order):
    invoice = make_invoice(store, order, carriage=85)
    assert invoice in reconcile(store, order.period).matched


def test_second_run_changes_nothing(store, order):
    make_invoice(store, order, net=order.net)
    reconcile(store, order.period)
    # Approved invoices are no longer open.
    assert not reconcile(store, order.period).matched


def test_limit_is_respected(store, order):
    for _ in range(3):
        make_invoice(store, order, net=order.net)
    result = reconcile(store, order.period, limit=2)
    assert len(result.matched) == 2
"""

_TOKEN = re.compile(
    rf"""(?P<note>#.*)|(?P<text>".*?")|(?P<word>\b(?:{"|".join(keyword.kwlist)})\b)"""
    r"|(?P<type>\b[A-Z]\w+|\b\d+)|(?P<call>\w+(?=\())|\w+|."
)


def _highlight(line: str) -> list[tuple[str, str]]:
    """Split a line into (kind, text), where plain text has no kind."""
    return [(match.lastgroup or "", match.group()) for match in _TOKEN.finditer(line)]


def _pane(folder: str, tabs: list[str], source: str) -> dict[str, object]:
    lines = source.splitlines()
    return {
        "folder": folder,
        "tabs": tabs,
        "lines": [_highlight(line) for line in lines],
        "map": "".join(
            f"M{len(line) - len(line.lstrip())} {3 * y + 2}h{len(line.strip())}"
            for y, line in enumerate(lines)
            if line
        ),
    }


_EDITOR: dict[str, object] = {
    "menus": ["File", "Edit", "Selection", "View", "Go", "Run", "Terminal", "Help"],
    "views": _tools("file", "search", "branch", "play", "grid", "tick"),
    "tree": {
        "config": ["logging.toml", "staging.toml"],
        "docs": ["month-end.md", "runbook.md"],
        "ledger": [
            "__init__.py",
            "accruals.py",
            "currency.py",
            "export.py",
            "models.py",
            "periods.py",
            "reconcile.py",
            "store.py",
            "suppliers.py",
            "tax.py",
        ],
        "migrations": ["0041_receipts.sql", "0042_hold_reason.sql", "0043_order_index.sql"],
        "scripts": ["backfill.py", "close_period.py"],
        "tests": [
            "conftest.py",
            "factories.py",
            "test_accruals.py",
            "test_export.py",
            "test_reconcile.py",
            "test_store.py",
            "test_tax.py",
        ],
    },
    "panes": [
        _pane("ledger", ["reconcile.py", "models.py", "store.py"], _SOURCE),
        _pane("tests", ["test_reconcile.py", "factories.py"], _TESTS),
    ],
    "results": [
        ("accruals", "." * 23, 25),
        ("export", "." * 14, 40),
        ("reconcile", "." * 6, 47),
        ("store", "." * 31, 80),
        ("tax", "." * 18, 100),
    ],
}

CONTENT: dict[str, dict[str, object]] = {
    "inbox": _INBOX,
    "report": _REPORT,
    "curtain": {},
    "spreadsheet": _SPREADSHEET,
    "plan": _PLAN,
    "dashboard": _DASHBOARD,
    "editor": _EDITOR,
}

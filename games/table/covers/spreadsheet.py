"""A spreadsheet. Totals are summed from the rows, since a colleague would notice otherwise."""

from collections.abc import Sequence

from games.table.covers.parts import series, tools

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
        lines = {name: series(n // 10, n, 0.14, len(_MONTHS)) for name, n in levels.items()}
        totals = [sum(month) for month in zip(*lines.values(), strict=True)]
        rows.append(_sheet_row(group, group, totals, 12 * sum(levels.values())))
        rows += [_sheet_row(group, name, lines[name], 12 * n) for name, n in levels.items()]
    return rows


CONTENT: dict[str, object] = {
    "menus": ["Home", "Insert", "Layout", "Formulas", "Data", "Review", "View"],
    "tools": tools(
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

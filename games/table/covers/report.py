"""A word processor."""

from games.table.covers.parts import tools

CONTENT: dict[str, object] = {
    "menus": ["Home", "Insert", "Layout", "References", "Review", "View", "Help"],
    "tools": tools(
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

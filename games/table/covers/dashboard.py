"""A dashboard."""

from games.table.covers.parts import points, series, tools

_PREVIOUS = series(4, 610, 0.22, 31)
_SHIPPED = [n + 9 * i for i, n in enumerate(series(5, 500, 0.3, 31))]

CONTENT: dict[str, object] = {
    "pages": tools(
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
            points([n + rise * i for i, n in enumerate(series(seed, 50, 0.4, 16))], 100),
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
    "previous": points(_PREVIOUS, 1000),
    "shipped": points(_SHIPPED, 1000),
    "scale": ["1,000", "750", "500", "250", "0"],
    "days": range(-30, 1, 6),
    "channels": [("Trade", 42, 0), ("Online", 31, -42), ("Retail", 18, -73), ("Export", 9, -91)],
    "tickets": [
        (10 * i + 2, 100 - closed, closed, 100 - closed - held, held)
        for i, (closed, held) in enumerate(
            zip(series(2, 55, 0.3, 12), series(7, 20, 0.5, 12), strict=True)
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

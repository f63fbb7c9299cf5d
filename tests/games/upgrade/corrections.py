"""Every figure that is meant to differ from a release's, by player, page and part of the page."""

import re

# A past day shows the streak as it stood on that day. Release 1 showed today's.
_STREAKS = {
    ("ann", "/daily/2026-03-08/"): {"tiles": ["−10", "1st", "100.0", "1"]},
    ("ben", "/daily/2026-03-08/"): {
        "tiles": ["−39", "3rd", "60.0", "1", "−39", "3rd", "50.0", "1"]
    },
    ("ben", "/daily/2026-03-09/"): {"tiles": ["+11", "2nd", "66.6", "2"]},
    ("zoe", "/daily/2026-03-08/"): {"tiles": ["−52", "4th", "25.0", "1"]},
}
# Every replay is compared with the original hand, where release 1 took the replay before it.
_REPLAYS = {
    ("ann", "/history/{won}/1/"): {
        "comparison": [
            "You Easy Gin +37",
            "Second try Easy Gin +37",
            "Replay Standard Knock −2",
            "Replay from her seat Easy Gin +32",
            "Replay assisted Expert Gin −47",
            "You Easy Gin +37",
            "Ben Easy Knock −15",
        ]
    },
    ("ann", "/history/{replay}/1/"): {
        "comparison": ["The first time Easy Gin +37", "This time assisted Expert Gin −47"]
    },
    ("ann", "/games/{replay-of-replay}/"): {
        "comparison": ["The first time Easy Gin +37", "This time Standard Knock −2"]
    },
}
# A friend's comparison is in their History too. Release 1 showed it only at the table.
_FRIENDS = {
    ("ben", "/history/{friend}/1/"): {"comparison": ["Ann Easy Gin +37", "You Easy Knock −15"]},
}
# The only finisher is set against par, where release 1 ranked them first in a field of themselves.
_ALONE = {
    ("ben", "/daily/2026-03-10/"): {
        "tiles": ["−28", "+29", "1", "3"],
        "rows": [
            *("1. Knock −5 +31", "2. Knock +3 +3", "3. Knock +4 −14", "4. Gin −35 −12"),
            *("5. Knock +5 +21", "Total −28 +29"),
        ],
    },
}
# Won and Lost take in fixed hands, by their points. Release 1 matched only games to the target.
_RESULTS = {
    ("ann", "/history/?result=won"): {
        "games": ["Second try", "Replay from her seat", "Game to 100"],
        "results": ["+37 37 to 0", "+32 32 to 0", "Won 103 to 21"],
    },
    ("ann", "/history/?result=lost"): {
        "games": [
            *("Replay", "Replay", "Game to 150"),
            *("Today's deal, 9 Mar 2026", "Today's deal, 8 Mar 2026"),
        ],
        "results": ["−2 0 to 2", "−47 0 to 47", "Resigned 0 to 17", "−49 35 to 84", "−10 53 to 63"],
    },
    ("ben", "/history/?result=won"): {
        "games": ["Today's deal, 9 Mar 2026"],
        "results": ["+11 69 to 58"],
    },
    ("ben", "/history/?result=lost"): {
        "games": [
            "A friend’s deal",
            "Today's deal, 10 Mar 2026",
            *["Today's deal, 8 Mar 2026"] * 2,
        ],
        "results": ["−15 0 to 15", "−28 12 to 40", "−39 41 to 80", "−39 41 to 80"],
    },
    ("zoe", "/history/?result=won"): {
        "games": ["Today's deal, 9 Mar 2026"],
        "results": ["+23 58 to 35"],
    },
    ("zoe", "/history/?result=lost"): {
        "games": ["A friend’s deal", "Game to 100", "Today's deal, 8 Mar 2026"],
        "results": ["−12 0 to 12", "Lost 30 to 103", "−52 38 to 90"],
    },
    ("guest", "/history/?result=won"): {
        "games": ["The worked hand", "Game to 100"],
        "results": ["+52 52 to 0", "Won 131 to 76"],
    },
}
ON_UPGRADING = _STREAKS | _REPLAYS | _FRIENDS | _ALONE | _RESULTS


def with_todays_labels(shown):
    """A kind of error is named without "her", since the opponent may be a person."""
    rows = [row.replace("Feeding her", "Feeding your opponent") for row in shown.get("rows", ())]
    return shown | {"rows": rows} if rows else shown


# 8 March's runner-up deleted their account. Each average is now that of Ann, Ben and Zoe.
_MEANS = {
    "−17.8": "−12.7",
    "−32.2": "−32.0",
    "−21.5": "−27.0",
    "+23.8": "+27.3",
    "+14.8": "+10.7",
    "−33.0": "−33.7",
}


def with_the_deleted_account(page, shown):
    """It has a line, and is in no average. Release 1 left a gap, and counted its score."""
    if page == "/daily/2026-03-08/":
        rows = (row.rpartition(" ") for row in shown["rows"])
        return shown | {"rows": [f"{start} {_MEANS[mean]}" for start, _, mean in rows]}
    if page.endswith("day=2026-03-08"):
        par, first, *others = shown["standings"]
        return shown | {"standings": [par, first, "A former player account deleted", *others]}
    return shown


def without_field_chart(page, shown):
    """Fields this small are listed by name. Release 1 drew bars, of a score and a count."""
    if not re.fullmatch(r"/daily/[\d-]+/", page):
        return shown
    return shown | {"rows": [row for row in shown["rows"] if not re.fullmatch(r"\S+ \d+", row)]}


# Percentiles are added unrounded, so Ben's ⅔ + ⅔ ties with Ann's ⅓ + 1.
AFTER_THE_OPEN_DAY = {
    ("ann", "/daily/leaderboard/?board=week"): {
        "standings": [
            "1 A private player 166.6 2",
            "Par Master 150.0",
            "2 Ann you 133.3 2",
            "2 Ben 133.3 2",
        ]
    },
    ("ann", "/daily/leaderboard/?board=all"): {
        "standings": [
            "Par Master 250.0",
            "1 Ann you 233.3 3",
            "2 A private player 191.6 3",
            "3 Ben 183.3 3",
        ]
    },
}

# In a stored review. Release 1 called gin a knock.
REVIEW_ROWS = {
    "15. Knock with the K♥ face down Obvious 0.0": "15. Go gin with the K♥ face down Obvious 0.0",
    "18. Knock with the 6♠ face down Obvious 0.0": "18. Go gin with the 6♠ face down Obvious 0.0",
}


def in_any_order(pages):
    """Statistics and Review have the same tables of figures, but have rearranged them."""
    return {
        page: shown | {"rows": sorted(shown["rows"])}
        if re.search("^/stats/|/review/$", page)
        else shown
        for page, shown in pages.items()
    }


def without_new_notes(export):
    """A record of a hand between people now says so. Release 2 gave it no Level."""
    return export.replace(r"Level: none, between two people\n", "")

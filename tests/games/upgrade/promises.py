"""Holds today's site to what release 1 showed."""

import csv
import io
import json

from django.core.management import call_command

from tests.games.upgrade.corrections import ON_UPGRADING, with_todays_labels, without_field_chart
from tests.games.upgrade.dump import RELEASE
from tests.games.upgrade.witness import Witness


def recorded(name):
    return json.loads((RELEASE / f"{name}.json").read_text(encoding="utf-8"))


FACTS = recorded("facts")
GAMES, PLAYERS = FACTS["games"], list(FACTS["sessions"])


def returning(player):
    """A browser that still has the cookie that release 1 gave it."""
    return Witness(FACTS["sessions"][player])


def audit():
    call_command("audit", stdout=(output := io.StringIO()))
    return output.getvalue()


def differences(then, now, path=""):
    """Each released value that has changed or gone. Added keys are no change."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "(missing)"), f"{path} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path} {index}")
    elif (type(then), then) != (type(now), now):
        yield f"{path}: {then!r} is now {now!r}"


def assert_kept(then, now):
    changed = list(differences(then, now))
    assert not changed, "\n".join(changed)


def assert_same_exports(player):
    browser = returning(player)
    assert_kept(recorded(f"export-{player}"), json.loads(browser.download("json")))
    then = list(csv.reader(io.StringIO((RELEASE / f"export-{player}.csv").read_text("utf-8"))))
    # A spreadsheet finds a column by its place, so new ones may come only at the end.
    now = csv.reader(io.StringIO(browser.download("csv")))
    assert_kept(then, [row[: len(then[0])] for row in now])


def assert_same_figures(player, pages, corrected=ON_UPGRADING):
    browser = returning(player)
    then = {
        page: with_todays_labels(without_field_chart(page, shown))
        | corrected.get((player, page), {})
        for page, shown in pages.items()
    }
    assert_kept(then, {page: browser.figures(page.format_map(GAMES)) for page in pages})

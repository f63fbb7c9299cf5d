"""Holds today's site to what a release showed: the first, unless another is named."""

import csv
import io
import json

from django.core.management import call_command

from tests.games.upgrade.corrections import (
    ON_UPGRADING,
    in_any_order,
    with_the_deleted_account,
    with_todays_labels,
    without_field_chart,
    without_new_notes,
)
from tests.games.upgrade.dump import RELEASE_1
from tests.games.upgrade.witness import Witness, unsalted


def recorded(name, release=RELEASE_1):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


FACTS = recorded("facts")
GAMES, PLAYERS = FACTS["games"], list(FACTS["sessions"])


def returning(player, release=RELEASE_1):
    """A browser that still has the cookie that the release gave it."""
    return Witness(recorded("facts", release)["sessions"][player])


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


def assert_same_exports(player, release=RELEASE_1):
    browser = returning(player, release)
    exported = json.loads(without_new_notes(browser.download("json")))
    assert_kept(recorded(f"export-{player}", release), exported)
    then = list(csv.reader(io.StringIO((release / f"export-{player}.csv").read_text("utf-8"))))
    # A spreadsheet finds a column by its place, so new ones may come only at the end.
    now = csv.reader(io.StringIO(browser.download("csv")))
    assert_kept(then, [row[: len(then[0])] for row in now])


def assert_same_figures(player, pages, corrected=ON_UPGRADING, release=RELEASE_1):
    browser, games = returning(player, release), recorded("facts", release)["games"]
    then = {
        page: with_todays_labels(with_the_deleted_account(page, without_field_chart(page, shown)))
        | corrected.get((player, page), {})
        for page, shown in pages.items()
    }
    # A release's review opened on the first decision.
    addresses = {page: page.replace("/review/", "/review/?step=0") for page in pages}
    now = {page: browser.figures(addresses[page].format_map(games)) for page in pages}
    if "/stats/" in now:
        # Statistics had the rating's chart, which now has a tab of its own.
        moved = browser.get("/ratings/").rows(".panel .chart tbody")
        now["/stats/"]["rows"] += map(" ".join, moved)
    assert_kept(in_any_order(then), in_any_order(now))


def refuse_to_review(*arguments, **options):
    raise RuntimeError("A review was worked out")


def play_on(sequel, release=RELEASE_1):
    """Presses what was pressed in the release. The hands' records then hold Loretta's replies."""
    browser, games = returning(sequel["player"], release), recorded("facts", release)["games"]
    if sequel["game"]:
        browser.get(f"/games/{games[sequel['game']]}/")
    else:
        browser.post("/daily/")
    # The first form comes from a tab that was left open during the upgrade.
    revision = sequel["revision"] if sequel["game"] else None
    for button in sequel["buttons"]:
        browser.press(button, revision)
        revision = None
    assert browser.phase == sequel["phase"]
    game = browser.exported(browser.address.split("/")[2])
    game["hands"] = game["hands"][sequel["hand"] - 1 :]
    if not sequel["game"]:
        game["hands"] = [hand | {"record": unsalted(hand["record"])} for hand in game["hands"]]
    assert_kept(sequel["export"], game)

"""Every table setting. Values are text, and become data attributes on <html>."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from engine.errors import UnreadableError, quoted
from games.models import Player

SWITCH = {"on": "On", "off": "Off"}
COVERS = {
    "inbox": "Inbox",
    "report": "Report",
    "curtain": "Curtain",
    "spreadsheet": "Spreadsheet",
    "plan": "Project plan",
    "dashboard": "Dashboard",
    "editor": "Code editor",
}


class Setting(NamedTuple):
    label: str
    control: str
    """The name of its template in table_settings/controls/."""
    default: str
    choices: Mapping[str, str] = SWITCH
    redraws: bool = False
    """The server draws the table by it, so the table is fetched again once it is saved."""


OPTIONS = {
    "card-size": Setting(
        "Card size", "choices", "medium", {"small": "Small", "medium": "Medium", "large": "Large"}
    ),
    "speed": Setting(
        "Speed", "choices", "normal", {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
    ),
    "loose-order": Setting(
        "Loose cards", "choices", "rank", {"rank": "By rank", "suit": "By suit"}, redraws=True
    ),
    "own-order": Setting("Keep my own order in every hand", "switch", "off", redraws=True),
    "memory": Setting("Play from memory: hide the pile and pickups", "switch", "off", redraws=True),
    "four-color": Setting("Four-color suits", "switch", "off"),
    "classic": Setting("Classic faces and a plain table", "switch", "off"),
    "confirm": Setting("Confirm discards with a second tap", "switch", "off"),
    "shortcuts": Setting("Single-key shortcuts", "switch", "on"),
    "remarks": Setting("Loretta’s remarks and expressions", "switch", "on", redraws=True),
    "table-talk": Setting("Show another player’s table talk", "switch", "on"),
    "sound": Setting("Sound", "switch", "off"),
    "volume": Setting("Volume", "slider", "60", {str(n): f"{n}%" for n in range(101)}),
    "cover": Setting("Intermission screen", "select", "inbox", COVERS),
    "full-screen": Setting("Go full screen", "switch", "on"),
    "panic-key": Setting(
        "Panic key", "choices", "Backquote", {"Backquote": "`", "Backslash": "\\", "F2": "F2"}
    ),
}


def settings_of(player: Player | None) -> dict[str, str]:
    return with_defaults(player.settings if player else {})


def with_defaults(stored: Mapping[str, str]) -> dict[str, str]:
    return {
        name: stored[name] if stored.get(name) in option.choices else option.default
        for name, option in OPTIONS.items()
    }


def changes_in(data: Mapping[str, object], current: Mapping[str, str]) -> dict[str, str]:
    """The settings that `data` names and alters. One bad value refuses them all."""
    named = {name: str(data[name]) for name in OPTIONS if name in data}
    for name, value in named.items():
        if value not in OPTIONS[name].choices:
            raise UnreadableError(f"{OPTIONS[name].label} cannot be {quoted(value)}.")
    return {name: value for name, value in named.items() if value != current[name]}


@transaction.atomic
def change_settings(player: Player, changes: Mapping[str, str]) -> None:
    """Reads the settings again under a lock, so that another device's change is kept."""
    stored = Player.objects.select_for_update().filter(pk=player.pk)
    player.settings = {**stored.get().settings, **changes}
    stored.update(settings=player.settings)

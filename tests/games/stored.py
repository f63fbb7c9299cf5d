"""Games that are put straight into the database, for tests that need many."""

from engine.loretta import Level
from engine.rules import Rules
from games.table.dealing import new_game, solo_chairs, store


def stored_game(player, kind="game", level="standard", assisted=False, **columns):
    """A game against Loretta, with no hands yet."""
    options = {
        name: columns.pop(name) for name in ("oklahoma", "big_gin", "target") if name in columns
    }
    game = new_game(kind, solo_chairs(player, Level(level)), Rules(**options), **columns)
    game.solo.assisted = assisted
    store(game, [])
    return game

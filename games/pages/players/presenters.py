from games.contests.daily.queries import scored_attempts, streak
from games.models import Player
from games.pages.players.queries import Totals, totals
from games.support.tiles import Tile, out_of
from games.table.game_kind import CountsFor


def tiles(player: Player) -> list[Tile]:
    days = streak(player)
    return [
        _record("Against Loretta", totals(player, CountsFor.RECORD_AGAINST_LORETTA)),
        _record("Against people", totals(player, CountsFor.RECORD_AGAINST_PEOPLE)),
        Tile("Daily streak", days, "day" if days == 1 else "days in a row"),
        Tile("Days played", scored_attempts(player).count(), "of Today's deal"),
    ]


def _record(label: str, record: Totals) -> Tile:
    wins, games = record
    return Tile(label, f"{wins:,}–{games - wins:,}", "Won " * bool(games) + out_of(wins, games))

from games.daily.queries import scored_attempts, streak
from games.models import Player
from games.models.modes import CountsFor
from games.players.queries import totals
from games.tiles import Tile, out_of


def tiles(player: Player) -> list[Tile]:
    loretta = totals(player, CountsFor.RECORD_AGAINST_LORETTA)
    people = totals(player, CountsFor.RECORD_AGAINST_PEOPLE)
    days = streak(player)
    return [
        Tile("Won against Loretta", loretta.wins, out_of(*loretta)),
        Tile("Won against people", people.wins, out_of(*people)),
        Tile("Today's deal streak", days, "day" if days == 1 else "days in a row"),
        Tile("Days played", scored_attempts(player).count(), "of Today's deal"),
    ]

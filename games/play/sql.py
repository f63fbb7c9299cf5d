"""The statements on the path of every move. The ORM takes longer to build them than they to run."""

import json
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import connection

from games.models import Game, Hand, Player

_GAME = """
    SELECT game.*, player.user_id AS player_user, player.settings AS player_settings
    FROM games_game AS game JOIN games_player AS player ON player.id = game.player_id
    WHERE game.id = %s
"""
_HAND = "SELECT * FROM games_hand WHERE game_id = %s AND number = %s"
_MOVES = "SELECT text FROM games_move WHERE hand_id = %s ORDER BY number"
_ADD_MOVES = "INSERT INTO games_move (hand_id, number, text) VALUES "


def find_game(game_id: UUID) -> Game | None:
    """With as much of its player as the table needs."""
    for game in Game.objects.raw(_GAME, [_for_database("id", game_id)]).iterator():
        columns = vars(game)
        values = game.player_id, columns["player_user"], json.loads(columns["player_settings"])
        game.player = Player.from_db(connection.alias, ["id", "user_id", "settings"], values)
        return game
    return None


def find_hand(game: Game, number: int) -> Hand:
    (hand,) = Hand.objects.raw(_HAND, [_for_database("id", game.pk), number])
    hand.game = game
    return hand


def move_texts(hand: Hand) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(_MOVES, [hand.pk])
        return [text for (text,) in cursor.fetchall()]


def add_moves(hand: Hand, numbered: Iterable[tuple[int, str]]) -> None:
    values = [value for number, text in numbered for value in (hand.pk, number, text)]
    if values:
        with connection.cursor() as cursor:
            cursor.execute(_ADD_MOVES + ", ".join(["(%s, %s, %s)"] * (len(values) // 3)), values)


def update_at_revision(game: Game, changes: dict[str, Any]) -> bool:
    """Writes the columns, unless the stored game is no longer at the revision that `game` has."""
    assignments = ", ".join(f"{column} = %s" for column in changes)
    values = [_for_database(*change) for change in (*changes.items(), ("id", game.pk))]
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE games_game SET {assignments} WHERE id = %s AND revision = %s",
            [*values, game.revision],
        )
        return bool(cursor.rowcount)


def _for_database(column: str, value: Any) -> Any:
    field: Any = Game._meta.get_field(column)
    return field.get_db_prep_value(value, connection)

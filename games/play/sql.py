"""The statements on the path of every move. The ORM takes longer to build them than they to run."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import connection
from django.db.models import Model

from games.models import Chair, Game, Hand, Player, User

M = TypeVar("M", bound=Model)


class Columns(Generic[M]):
    """A model's columns in a hand-written SELECT, and the way from their values to a model."""

    def __init__(self, model: type[M], table: str) -> None:
        fields: Sequence[Any] = model._meta.concrete_fields
        self.model, self.count = model, len(fields)
        self.sql = ", ".join(f'{table}."{field.column}"' for field in fields)
        self._columns = [field.get_col(table) for field in fields]

    def read(self, row: Sequence[Any]) -> M:
        values = list(row[: self.count])
        for index, column, convert in _converters(self):
            values[index] = convert(values[index], column, connection)
        return self.model.from_db(connection.alias, (), values)


@cache
def _converters(columns: Columns[Any]) -> list[tuple[int, Any, Any]]:
    return [
        (index, column, convert)
        for index, column in enumerate(columns._columns)
        for convert in connection.ops.get_db_converters(column)
    ]


_USERS, _GAMES = Columns(User, "account"), Columns(Game, "game")
_CHAIRS, _HANDS = Columns(Chair, "chair"), Columns(Hand, "hand")
_USER = f"SELECT {_USERS.sql} FROM games_user AS account WHERE id = %s AND is_active"
_GAME = f"""
    SELECT {_GAMES.sql}, {_CHAIRS.sql}, player.user_id, player.settings
    FROM games_game AS game JOIN games_chair AS chair ON chair.game_id = game.id
    LEFT JOIN games_player AS player ON player.id = chair.player_id
    WHERE game.id = %s ORDER BY chair.seat
"""
_HAND = f"SELECT {_HANDS.sql} FROM games_hand AS hand WHERE game_id = %s AND number = %s"
_MOVES = "SELECT text FROM games_move WHERE hand_id = %s ORDER BY number"
_ADD_MOVES = "INSERT INTO games_move (hand_id, number, text) VALUES "


def find_active_user(user_id: int) -> User | None:
    return next(map(_USERS.read, _select(_USER, user_id)), None)


def find_game(game_id: UUID) -> Game | None:
    """With its chairs, and as much of their players as the table needs."""
    rows = _select(_GAME, _for_database("id", game_id))
    if not rows:
        return None
    game = _GAMES.read(rows[0])
    first, second = (_chair(game, row[_GAMES.count :]) for row in rows)
    game.seats = first, second
    return game


def _chair(game: Game, row: Sequence[Any]) -> Chair:
    chair, (user_id, settings) = _CHAIRS.read(row), row[-2:]
    chair.game = game
    if chair.player_id:
        values = chair.player_id, user_id, json.loads(settings)
        chair.player = Player.from_db(connection.alias, ["id", "user_id", "settings"], values)
    return chair


def find_hand(game: Game, number: int) -> Hand:
    (row,) = _select(_HAND, _for_database("id", game.pk), number)
    hand = _HANDS.read(row)
    hand.game = game
    return hand


def move_texts(hand: Hand) -> list[str]:
    return [text for (text,) in _select(_MOVES, hand.pk)]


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


def _select(statement: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters)
        return list(cursor.fetchall())

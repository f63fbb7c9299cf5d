"""The statements of a move, written by hand.

With the ORM's in their place, a move took 1.56 times the CPU.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from games.models import Chair, Game, Hand, Player, User

M = TypeVar("M", bound=Model)


class _Selection(Generic[M]):
    """Some of a model's columns in a SELECT, and the way from their values to an instance."""

    def __init__(self, model: type[M], *only: str, start: int = 0) -> None:
        fields: Sequence[Any] = model._meta.concrete_fields
        self.model = model
        self.fields = [field for field in fields if field.name in only or not only]
        self.names = [field.attname for field in self.fields]
        self.start, self.end = start, start + len(self.fields)

    def __str__(self) -> str:
        return ", ".join(f'{self.model._meta.db_table}."{field.column}"' for field in self.fields)

    def read(self, row: Sequence[Any]) -> M:
        values, database = list(row[self.start : self.end]), connections[DEFAULT_DB_ALIAS]
        for index, column, convert in self._converters:
            values[index] = convert(values[index], column, database)
        return self.model.from_db(DEFAULT_DB_ALIAS, self.names, values)

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        columns = [field.get_col(self.model._meta.db_table) for field in self.fields]
        return [
            (index, column, convert)
            for index, column in enumerate(columns)
            for convert in connection.ops.get_db_converters(column)
            + column.get_db_converters(connection)
        ]


_GAME, _HAND = _Selection(Game), _Selection(Hand)
_CHAIR = _Selection(Chair, start=_GAME.end)
_PLAYER = _Selection(Player, start=_CHAIR.end)
_USER = _Selection(User, "id", "username", "is_active", start=_PLAYER.end)
_CHAIRS = f"""
    SELECT {_GAME}, {_CHAIR}, {_PLAYER}, {_USER}
    FROM games_game JOIN games_chair ON games_chair.game_id = games_game.id
    LEFT JOIN games_player ON games_player.id = games_chair.player_id
    LEFT JOIN games_user ON games_user.id = games_player.user_id
    WHERE games_game.id = %s ORDER BY games_chair.seat
"""
_HAND_AND_MOVES = f"""
    SELECT {_HAND}, (
        SELECT {"string_agg" if connection.vendor == "postgresql" else "group_concat"}(text, ',')
        FROM (SELECT text FROM games_move WHERE hand_id = games_hand.id ORDER BY number) AS moves
    )
    FROM games_hand WHERE game_id = %s AND number = %s
"""


def find_chairs(game_id: UUID) -> list[Chair]:
    """Reads a game, its chairs and their players at one moment, since a player may vanish."""
    rows = _select(_CHAIRS, [_stored("id", game_id)])
    chairs = [_chair_in(row) for row in rows]
    if chairs:
        game = _GAME.read(rows[0])
        first, second = chairs
        game.seats, first.game, second.game = (first, second), game, game
    return chairs


def _chair_in(row: Sequence[Any]) -> Chair:
    chair = _CHAIR.read(row)
    if chair.player_id:
        chair.player = player = _PLAYER.read(row)
        player.user = _USER.read(row) if player.user_id else None
    return chair


def find_hand_and_moves(game: Game, number: int) -> tuple[Hand, list[str]]:
    for row in _select(_HAND_AND_MOVES, [_stored("id", game.pk), number]):
        hand = _HAND.read(row)
        hand.game = game
        return hand, row[-1].split(",") if row[-1] else []
    raise Hand.DoesNotExist


def update_at_revision(game: Game, changes: dict[str, Any]) -> bool:
    """Writes the columns, unless the stored game is no longer at the revision that `game` has."""
    assignments = ", ".join(f"{column} = %s" for column in changes)
    values = [_stored(*each) for each in (*changes.items(), ("id", game.pk))]
    statement = f"UPDATE games_game SET {assignments} WHERE id = %s AND revision = %s"
    return bool(_change(statement, [*values, game.revision]))


def add_moves(hand: Hand, moves: Sequence[str], first_number: int) -> None:
    if moves:
        rows = ", ".join(["(%s, %s, %s)"] * len(moves))
        numbered = enumerate(moves, first_number)
        values = [value for number, text in numbered for value in (hand.pk, number, text)]
        _change(f"INSERT INTO games_move (hand_id, number, text) VALUES {rows}", values)


def _stored(column: str, value: Any) -> Any:
    field: Any = Game._meta.get_field(column)
    return field.get_db_prep_value(value, connection)


def _select(statement: str, values: list[Any]) -> list[Sequence[Any]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


def _change(statement: str, values: list[Any]) -> int:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)

"""The statements on the path of every move. The ORM takes longer to build them than they to run."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model
from django.db.models.base import ModelState

from games.models import Chair, Game, Hand, Player, User
from games.models.statements import change, select

M = TypeVar("M", bound=Model)


class Columns(Generic[M]):
    """A model's columns in a hand-written SELECT, and the way from their values to a model."""

    def __init__(self, model: type[M], table: str) -> None:
        fields: Sequence[Any] = model._meta.concrete_fields
        self.model, self.count = model, len(fields)
        self.sql = ", ".join(f'{table}."{field.column}"' for field in fields)
        self._names = [field.attname for field in fields]
        self._columns = [field.get_col(table) for field in fields]

    def read(self, row: Sequence[Any]) -> M:
        values, database = list(row[: self.count]), connections[DEFAULT_DB_ALIAS]
        for index, column, convert in _converters(self):
            values[index] = convert(values[index], column, database)
        # As unpickling does it. A constructor would set each field by its descriptor.
        instance, state = self.model.__new__(self.model), ModelState()
        state.db, state.adding = DEFAULT_DB_ALIAS, False
        vars(instance).update(zip(self._names, values, strict=True), _state=state)
        return instance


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
    return next(map(_USERS.read, select(_USER, user_id)), None)


def find_game(game_id: UUID) -> Game | None:
    """With its chairs, and as much of their players as the table needs."""
    rows = select(_GAME, _for_database("id", game_id))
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
        chair.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "user_id", "settings"], values)
    return chair


def find_hand(game: Game, number: int) -> Hand:
    rows = select(_HAND, _for_database("id", game.pk), number)
    if not rows:
        raise Hand.DoesNotExist
    hand = _HANDS.read(rows[0])
    hand.game = game
    return hand


def move_texts(hand: Hand) -> list[str]:
    return [text for (text,) in select(_MOVES, hand.pk)]


def add_moves(hand: Hand, numbered: Iterable[tuple[int, str]]) -> None:
    values = [value for number, text in numbered for value in (hand.pk, number, text)]
    if values:
        change(_ADD_MOVES + ", ".join(["(%s, %s, %s)"] * (len(values) // 3)), values)


def update_at_revision(game: Game, changes: dict[str, Any]) -> bool:
    """Writes the columns, unless the stored game is no longer at the revision that `game` has."""
    assignments = ", ".join(f"{column} = %s" for column in changes)
    values = [_for_database(*each) for each in (*changes.items(), ("id", game.pk))]
    statement = f"UPDATE games_game SET {assignments} WHERE id = %s AND revision = %s"
    return bool(change(statement, [*values, game.revision]))


def _for_database(column: str, value: Any) -> Any:
    field: Any = Game._meta.get_field(column)
    return field.get_db_prep_value(value, connections[DEFAULT_DB_ALIAS])

"""The statements on the path of every move."""

import json
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS

from games.models import Chair, Game, Hand, Player, User
from games.models.rows import Columns, as_stored, find
from games.models.statements import change, select

_GAMES, _CHAIRS = Columns(Game, "game"), Columns(Chair, "chair")
_GAME = f"""
    SELECT {_GAMES.sql}, {_CHAIRS.sql}, player.user_id, player.settings
    FROM games_game AS game JOIN games_chair AS chair ON chair.game_id = game.id
    LEFT JOIN games_player AS player ON player.id = chair.player_id
    WHERE game.id = %s ORDER BY chair.seat
"""
_MOVES = "SELECT text FROM games_move WHERE hand_id = %s ORDER BY number"
_ADD_MOVES = "INSERT INTO games_move (hand_id, number, text) VALUES "


def find_active_user(user_id: int) -> User | None:
    return find(User, id=user_id, is_active=True)


def find_game(game_id: UUID) -> Game | None:
    """With its chairs, and as much of their players as the table needs."""
    rows = select(_GAME, as_stored(Game, "id", game_id))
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
    hand = find(Hand, game_id=game.pk, number=number)
    if hand is None:
        raise Hand.DoesNotExist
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
    values = [as_stored(Game, *each) for each in (*changes.items(), ("id", game.pk))]
    statement = f"UPDATE games_game SET {assignments} WHERE id = %s AND revision = %s"
    return bool(change(statement, [*values, game.revision]))

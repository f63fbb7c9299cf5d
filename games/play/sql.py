"""The statements on the path of every move."""

import json
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, transaction

from games.models import Chair, Game, Hand, Player, User
from games.models.rows import Columns, as_stored, find
from games.models.statements import change, select

_GAMES, _CHAIRS, _HANDS = Columns(Game, "game"), Columns(Chair, "chair"), Columns(Hand, "hand")
_GAME = f"""
    SELECT {_GAMES.sql}, {_CHAIRS.sql}, player.user_id, player.settings,
           account.username, account.is_active
    FROM games_game AS game JOIN games_chair AS chair ON chair.game_id = game.id
    LEFT JOIN games_player AS player ON player.id = chair.player_id
    LEFT JOIN games_user AS account ON account.id = player.user_id
    WHERE game.id = %s ORDER BY chair.seat
"""
_MOVES = "SELECT text FROM games_move WHERE hand_id = %s ORDER BY number"
_ADD_MOVES = "INSERT INTO games_move (hand_id, number, text) VALUES "
# Each trip to PostgreSQL costs more than the work that it asks for, so these two save four.
_HAND_AND_MOVES = f"""
    SELECT {_HANDS.sql}, array(SELECT text FROM games_move WHERE hand_id = hand.id ORDER BY number)
    FROM games_hand AS hand WHERE game_id = %s AND number = %s
"""
_UPDATE_AND_ADD_MOVES = """
    WITH updated AS ({update} RETURNING 1)
    INSERT INTO games_move (hand_id, number, text)
    SELECT moves.* FROM updated, (VALUES {rows}) moves
"""
_HANDS_UP_TO = f"""
    SELECT {_HANDS.sql} FROM games_hand AS hand
    WHERE game_id = %s AND number <= %s AND outcome != '' ORDER BY number
"""

Numbered = Iterable[tuple[int, str]]


def find_active_user(user_id: int) -> User | None:
    return find(User, id=user_id, is_active=True)


def find_game(game_id: UUID) -> Game | None:
    """Reads a game, its chairs and their names at one moment, since a player may vanish."""
    rows = select(_GAME, as_stored(Game, "id", game_id))
    if not rows:
        return None
    game = _GAMES.read(rows[0])
    first, second = (_chair(game, row[_GAMES.count :]) for row in rows)
    game.seats = first, second
    return game


def _chair(game: Game, row: Sequence[Any]) -> Chair:
    chair, (user_id, settings, name, is_active) = _CHAIRS.read(row), row[-4:]
    chair.game = game
    if chair.player_id:
        values = chair.player_id, user_id, json.loads(settings)
        chair.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "user_id", "settings"], values)
        if user_id:
            chair.player.user = User(user_id, username=name, is_active=bool(is_active))
    return chair


def find_hand(game: Game, number: int) -> Hand:
    hand = find(Hand, game_id=game.pk, number=number)
    if hand is None:
        raise Hand.DoesNotExist
    hand.game = game
    return hand


def move_texts(hand: Hand) -> list[str]:
    return [text for (text,) in select(_MOVES, hand.pk)]


def find_hand_and_moves(game: Game, number: int) -> tuple[Hand, list[str]]:
    if connection.vendor != "postgresql":
        hand = find_hand(game, number)
        return hand, move_texts(hand)
    for row in select(_HAND_AND_MOVES, game.pk, number):
        return _hand(game, row), row[-1]
    raise Hand.DoesNotExist


def finished_up_to(game: Game, number: int) -> list[Hand]:
    return [
        _hand(game, row) for row in select(_HANDS_UP_TO, as_stored(Game, "id", game.pk), number)
    ]


def _hand(game: Game, row: Sequence[Any]) -> Hand:
    hand = _HANDS.read(row)
    hand.game = game
    return hand


def add_moves(hand: Hand, numbered: Numbered) -> None:
    rows, values = _move_rows(hand, numbered)
    if values:
        change(_ADD_MOVES + rows, values)


def update_at_revision(game: Game, changes: dict[str, Any]) -> bool:
    """Writes the columns, unless the stored game is no longer at the revision that `game` has."""
    return bool(change(*_update(game, changes)))


def update_with_moves(hand: Hand, changes: dict[str, Any], numbered: Numbered) -> bool:
    """`update_at_revision` and `add_moves`, for one move or more: both, or neither."""
    if connection.vendor == "postgresql":
        (update, columns), (rows, moves) = _update(hand.game, changes), _move_rows(hand, numbered)
        return bool(change(_UPDATE_AND_ADD_MOVES.format(update=update, rows=rows), columns + moves))
    with transaction.atomic():
        if is_updated := update_at_revision(hand.game, changes):
            add_moves(hand, numbered)
    return is_updated


def _update(game: Game, changes: dict[str, Any]) -> tuple[str, list[Any]]:
    assignments = ", ".join(f"{column} = %s" for column in changes)
    values = [as_stored(Game, *each) for each in (*changes.items(), ("id", game.pk))]
    statement = f"UPDATE games_game SET {assignments} WHERE id = %s AND revision = %s"
    return statement, [*values, game.revision]


def _move_rows(hand: Hand, numbered: Numbered) -> tuple[str, list[Any]]:
    values = [value for number, text in numbered for value in (hand.pk, number, text)]
    return ", ".join(["(%s, %s, %s)"] * (len(values) // 3)), values

"""All of a player's data, as JSON and CSV, streamed a game at a time."""

import csv
import io
import json
from collections.abc import Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Prefetch, QuerySet

from engine.coach.review.data import as_data
from engine.seats import Seat
from games.deals.records import record_of
from games.models import Game, Hand, Move, Player
from games.play.queries import sitting_from

FORMAT = 1
GAME_FIELDS = (
    *("id", "kind", "title", "level", "loretta_version", "oklahoma", "big_gin", "target"),
    *("assisted", "resigned", "your_points", "her_points", "your_boxes", "her_boxes"),
    *("started_at", "finished_at"),
)
CSV_GAME_FIELDS = ("kind", "title", "level", "oklahoma", "big_gin", "target", "assisted")
CSV_COLUMNS = (
    *("player", "game", *CSV_GAME_FIELDS, "hand", "dealer", "outcome", "winner", "points"),
    *("knocker_count", "your_dealt_count", "her_dealt_count", "finished_at"),
)


def as_json(player: Player) -> Iterator[str]:
    head = {
        "format": FORMAT,
        "account": _account(player),
        "settings": player.settings,
        "daily": list(player.attempts.values("day", "game", "score", "ranked", "hidden")),
    }
    yield _dumps(head).removesuffix("}") + ', "games": ['
    for index, game in enumerate(_games(player).iterator(chunk_size=50)):
        yield (",\n" if index else "\n") + _dumps(_game(game))
    yield "\n]}\n"


def as_csv(player: Player) -> Iterator[str]:
    # The byte-order mark tells Excel that this is UTF-8.
    yield "\ufeff" + _csv_line(CSV_COLUMNS)
    hands = Hand.objects.filter(game__player=player).exclude(outcome="").select_related("game")
    for hand in hands.order_by("finished_at").iterator():
        row = {
            "player": str(player),
            "game": hand.game_id,
            "hand": hand.number,
            **{name: getattr(hand.game, name) for name in CSV_GAME_FIELDS},
            **_result(hand),
        }
        yield _csv_line(tuple(row.get(column) for column in CSV_COLUMNS))


def _account(player: Player) -> dict[str, Any] | None:
    user = player.user
    if user is None:
        return None
    return {
        "name": user.username,
        "email": user.email,
        "joined_at": user.date_joined,
        "on_leaderboards": player.listed,
    }


def _games(player: Player) -> QuerySet[Game]:
    reached = Hand.objects.filter(number__lte=F("game__hand_number")).order_by("number")
    return player.games.order_by("started_at").prefetch_related(
        Prefetch("hands", reached.select_related("share", "review")),
        Prefetch("hands__moves", Move.objects.order_by("number")),
    )


def _game(game: Game) -> dict[str, Any]:
    return {
        **{name: getattr(game, name) for name in GAME_FIELDS},
        "winner": _seat(game.winner),
        "hands": [_hand(hand) for hand in game.hands.all()],
    }


def _hand(hand: Hand) -> dict[str, Any]:
    sitting = sitting_from(hand, [move.text for move in hand.moves.all()])
    return {
        "number": hand.number,
        **(_result(hand) if hand.outcome else {}),
        "record": None if hand.game.is_set_aside else record_of(sitting),
        "shared_at": hand.share.get_absolute_url() if hasattr(hand, "share") else None,
        "review": _review(hand),
    }


def _review(hand: Hand) -> dict[str, Any] | None:
    if not hasattr(hand, "review") or hand.game.is_set_aside:
        return None
    return {"version": hand.review.version, **as_data(hand.review.report)}


def _result(hand: Hand) -> dict[str, Any]:
    return {
        "dealer": _seat(hand.dealer),
        "outcome": hand.outcome,
        "winner": _seat(hand.winner),
        "points": hand.points,
        "knocker_count": hand.knocker_count,
        "your_dealt_count": hand.your_dealt_count,
        "her_dealt_count": None if hand.game.is_secret else hand.her_dealt_count,
        "finished_at": hand.finished_at and hand.finished_at.isoformat(timespec="seconds"),
    }


def _seat(seat: int | None) -> str | None:
    return None if seat is None else Seat(seat).name.lower()


def _dumps(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)


def _csv_line(cells: tuple[object, ...]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_never_a_formula, cells))
    return line.getvalue()


def _never_a_formula(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_formula else cell

"""A player's games, for their export. Format 1 calls the seats "you" and "loretta" or "her"."""

from collections.abc import Iterator
from typing import Any

from django.db.models import F, Prefetch, QuerySet

from engine.coach.review.data import as_data
from engine.seats import Seat
from games.models import Chair, Game, Hand, Player, StoredMove
from games.support.downloads import csv_lines
from games.support.pacing import in_batches
from games.table.game_kind import Aid, aids_in
from games.table.pov import HandPov, state_after
from games.table.records import record_of

CSV_COLUMNS = (
    *("player", "game", "kind", "title", "level", "oklahoma", "big_gin", "target", "assisted"),
    *("hand", "dealer", "outcome", "winner", "points", "knocker_count"),
    *("your_dealt_count", "her_dealt_count", "finished_at"),
)


def games_as_data(player: Player) -> Iterator[dict[str, Any]]:
    return (_game(_own(game, player)) for game in in_batches(_games(player), 10))


def hands_as_csv(player: Player) -> Iterator[str]:
    return csv_lines(CSV_COLUMNS, _csv_rows(player))


def _csv_rows(player: Player) -> Iterator[list[object]]:
    hands = Hand.objects.filter(game__player=player).exclude(outcome="").select_related("game")
    hands = hands.order_by("finished_at").prefetch_related("game__chairs")
    for hand in in_batches(hands, 200):
        you = _own(hand.game, player)
        row = {
            **_columns(you),
            "player": str(player),
            "game": hand.game_id,
            "hand": hand.number,
            **_result(hand, you.side),
        }
        yield [row.get(column) for column in CSV_COLUMNS]


def _games(player: Player) -> QuerySet[Game]:
    reached = Hand.objects.filter(number__lte=F("game__hand_number")).order_by("number")
    return player.games.order_by("started_at").prefetch_related(
        Prefetch("chairs", Chair.objects.select_related("player__user")),
        Prefetch("hands", reached.prefetch_related("shares", "reviews")),
        Prefetch("hands__moves", StoredMove.objects.order_by("number")),
    )


def _own(game: Game, player: Player) -> Chair:
    chair = game.chair_of(player.pk)
    assert chair is not None
    return chair


def _columns(you: Chair) -> dict[str, Any]:
    game, seat = you.game, you.side
    return {
        "id": game.pk,
        "kind": game.kind,
        "title": game.title,
        "level": you.other.level,
        "loretta_version": str(you.other.version or ""),
        "oklahoma": game.oklahoma,
        "big_gin": game.big_gin,
        "target": game.target,
        "assisted": you.assisted,
        "resigned": game.resigned,
        "your_points": game.score.points[seat],
        "her_points": game.score.points[seat.other],
        "your_boxes": game.score.boxes[seat],
        "her_boxes": game.score.boxes[seat.other],
        "started_at": game.started_at,
        "finished_at": game.finished_at,
    }


def _game(you: Chair) -> dict[str, Any]:
    return {
        **_columns(you),
        **(_between_people(you) if you.game.pace else {}),
        **({"rated": True} if you.game.rated else {}),
        "winner": _seat(you.game.winner, you.side),
        "hands": [_hand(hand, you.side) for hand in you.game.hands.all()],
    }


def _between_people(you: Chair) -> dict[str, Any]:
    return {
        "name": str(you),
        "face": you.face,
        "opponent": str(you.other),
        "pace": you.game.pace,
        **({"length": you.game.length} if you.game.length else {}),
        "stopped": you.game.stopped or None,
    }


def _hand(hand: Hand, seat: Seat) -> dict[str, Any]:
    pov = HandPov(hand, state_after(hand, [move.text for move in hand.moves.all()]), seat)
    has_record = not hand.game.is_set_aside and (hand.outcome or Aid.RECORD in aids_in(hand.game))
    links = [link.get_absolute_url() for link in hand.shares.all() if link.seat == seat]
    return {
        "number": hand.number,
        **(_result(hand, seat) if hand.outcome else {}),
        "record": record_of(pov, with_names=True) if has_record else None,
        "shared_at": links[0] if links else None,
        "review": _review(hand, seat),
    }


def _review(hand: Hand, seat: Seat) -> dict[str, Any] | None:
    review = next((review for review in hand.reviews.all() if review.seat == seat), None)
    if review is None or hand.game.is_set_aside:
        return None
    return {"version": review.version, **as_data(review.report)}


def _result(hand: Hand, seat: Seat) -> dict[str, Any]:
    dealt_counts = hand.first_dealt_count, hand.second_dealt_count
    return {
        "dealer": _seat(hand.dealer, seat),
        "outcome": hand.outcome,
        "winner": _seat(hand.winner, seat),
        "points": hand.points,
        "knocker_count": hand.knocker_count,
        "your_dealt_count": dealt_counts[seat],
        "her_dealt_count": None if hand.game.is_secret else dealt_counts[seat.other],
        "finished_at": hand.finished_at and hand.finished_at.isoformat(timespec="seconds"),
    }


def _seat(seat: int | None, viewer: Seat) -> str | None:
    return None if seat is None else "you" if seat == viewer else "loretta"

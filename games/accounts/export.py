"""All of a player's data, as JSON and CSV, streamed a game at a time."""

import json
from collections.abc import Iterator
from typing import Any, TypeVar

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, Model, Prefetch, QuerySet

from engine.coach.review.data import as_data
from engine.seats import Seat
from games.accounts.queries import waiting_address
from games.clubs.export import clubs_of
from games.deals.records import record_of
from games.downloads.spreadsheet import csv_lines
from games.learn.export import lessons_of
from games.models import Chair, Game, Hand, Move, Player
from games.models.modes import Aid
from games.play.queries import sitting_from
from games.play.saving import score_columns
from games.puzzles.belongings import tries_as_data
from games.ratings.export import rating_data

M = TypeVar("M", bound=Model)

FORMAT = 1
GAME_FIELDS = (
    *("id", "kind", "title", "level", "loretta_version", "oklahoma", "big_gin", "target"),
    *("assisted", "resigned", "your_points", "her_points", "your_boxes", "her_boxes"),
    *("started_at", "finished_at"),
)
INVITATION_FIELDS = (
    *("guest_name", "face", "oklahoma", "big_gin", "target", "pace"),
    *("rated", "expires_at", "is_cancelled"),
)
CSV_GAME_FIELDS = ("kind", "title", "level", "oklahoma", "big_gin", "target", "assisted")
CSV_COLUMNS = (
    *("player", "game", *CSV_GAME_FIELDS, "hand", "dealer", "outcome", "winner", "points"),
    *("knocker_count", "your_dealt_count", "her_dealt_count", "finished_at"),
)


def as_json(player: Player) -> Iterator[str]:
    days = player.attempts.exclude(day=None).order_by("pk")
    head = {
        "format": FORMAT,
        "account": _account(player),
        "settings": player.settings,
        "daily": list(days.values("day", "game", "score", "ranked", "hidden")),
        **clubs_of(player),
        **rating_data(player),
        **lessons_of(player),
    }
    sent = player.invitations.filter(game=None)
    if invitations := list(sent.values(*INVITATION_FIELDS, to=F("invitee__user__username"))):
        head["invitations"] = invitations
    head |= tries_as_data(player)
    yield _dumps(head).removesuffix("}") + ', "games": ['
    for index, game in enumerate(_in_batches(_games(player), 10)):
        yield (",\n" if index else "\n") + _dumps(_game(_own(game, player)))
    yield "\n]}\n"


def as_csv(player: Player) -> Iterator[str]:
    return csv_lines(CSV_COLUMNS, _csv_rows(player))


def _csv_rows(player: Player) -> Iterator[list[object]]:
    hands = Hand.objects.filter(game__player=player).exclude(outcome="").select_related("game")
    hands = hands.order_by("finished_at").prefetch_related("game__chairs")
    for hand in _in_batches(hands, 200):
        you = _own(hand.game, player)
        row = {
            **_columns(you),
            "player": str(player),
            "game": hand.game_id,
            "hand": hand.number,
            **_result(hand, you.side),
        }
        yield [row.get(column) for column in CSV_COLUMNS]


def _in_batches(rows: QuerySet[M], size: int) -> Iterator[M]:
    """Unlike `iterator`, it leaves no cursor open, behind which SQLite would refuse a write."""
    ids = list(rows.values_list("pk", flat=True))
    for first in range(0, len(ids), size):
        yield from rows.filter(pk__in=ids[first : first + size])


def _account(player: Player) -> dict[str, Any] | None:
    user = player.user
    if user is None:
        return None
    waiting = waiting_address(user)
    return {
        "name": user.username,
        "email": user.email,
        **({"email_awaiting_confirmation": waiting} if waiting else {}),
        "joined_at": user.date_joined,
        "on_leaderboards": player.listed,
        **({"mailed_on_my_turn": True} if hasattr(player, "reminder") else {}),
        **({} if player.takes_challenges else {"takes_challenges": False}),
    }


def _games(player: Player) -> QuerySet[Game]:
    reached = Hand.objects.filter(number__lte=F("game__hand_number")).order_by("number")
    return player.games.order_by("started_at").prefetch_related(
        Prefetch("chairs", Chair.objects.select_related("player__user")),
        Prefetch("hands", reached.prefetch_related("shares", "reviews")),
        Prefetch("hands__moves", Move.objects.order_by("number")),
    )


def _own(game: Game, player: Player) -> Chair:
    chair = game.chair_of(player.pk)
    assert chair is not None
    return chair


def _columns(you: Chair) -> dict[str, Any]:
    """Format 1 calls the seats "you" and "loretta", whoever sat in them."""
    seated = {
        "level": you.other.level,
        "loretta_version": str(you.other.version or ""),
        "assisted": you.assisted,
        **score_columns(you.score),
    }
    return {
        name: seated[name] if name in seated else getattr(you.game, name) for name in GAME_FIELDS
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
        "stopped": you.game.stopped or None,
    }


def _hand(hand: Hand, seat: Seat) -> dict[str, Any]:
    sitting = sitting_from(hand, [move.text for move in hand.moves.all()], seat)
    has_record = not hand.game.is_set_aside and (hand.outcome or Aid.RECORD in hand.game.aids)
    links = [link.get_absolute_url() for link in hand.shares.all() if link.seat == seat]
    return {
        "number": hand.number,
        **(_result(hand, seat) if hand.outcome else {}),
        "record": record_of(sitting, with_names=True) if has_record else None,
        "shared_at": links[0] if links else None,
        "review": _review(hand, seat),
    }


def _review(hand: Hand, seat: Seat) -> dict[str, Any] | None:
    review = next((review for review in hand.reviews.all() if review.seat == seat), None)
    if review is None or hand.game.is_set_aside:
        return None
    return {"version": review.version, **as_data(review.report)}


def _result(hand: Hand, seat: Seat) -> dict[str, Any]:
    dealt_counts = hand.your_dealt_count, hand.her_dealt_count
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
    return None if seat is None else Seat(seat).seen_from(viewer).name.lower()


def _dumps(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False)

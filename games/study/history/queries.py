"""Finds a player's games, and other plays of one of their deals."""

from django.db.models import Prefetch, QuerySet

from engine.cards import format_cards
from engine.seats import Seat
from games.models import Chair, Game, Hand
from games.study.deals.comparison import DealResult
from games.support.report_links import report_address
from games.table.game_kind import every_kind


def past_games(games: QuerySet[Game]) -> QuerySet[Game]:
    """Readies games for a list: the latest first, with their seats, and without lessons."""
    games = games.exclude(kind__in=[kind.name for kind in every_kind() if not kind.label])
    return games.select_related("attempt").prefetch_related(_chairs("")).order_by("-started_at")


def other_attempts(hand: Hand, seat: Seat) -> list[DealResult]:
    """Your latest finished replays of a hand."""
    replays = _played_from(hand).filter(game__player=hand.game.seats[seat].player_id)[:10]
    return [DealResult(replay.game.title, replay, Seat.FIRST) for replay in replays]


def friends_attempts(hand: Hand, seat: Seat) -> list[DealResult]:
    """Your result, then the latest from those who followed your link to the hand, best first."""
    seated = [chair.player_id for chair in hand.game.seats if chair.player_id]
    with_your_cards = _played_from(hand).filter(deck=format_cards(hand.deal.with_first(seat).deck))
    latest = with_your_cards.exclude(game__player__in=seated)[:50]
    # Signing in can bring two goes together. The one that finished first stands.
    first_goes = {theirs.game.solo.player: theirs for theirs in latest}
    names = _told_apart([str(player) for player in first_goes])
    friends = [
        DealResult(name, theirs, Seat.FIRST, report_address("player", theirs.game.solo.player_id))
        for name, theirs in zip(names, first_goes.values(), strict=True)
    ]
    friends.sort(key=lambda attempt: -attempt.margin)
    return [DealResult("You", hand, seat), *friends] if friends else []


def _told_apart(names: list[str]) -> list[str]:
    """Numbers a name that several share, as guests do. The oldest comes last, and is number 1."""
    return [
        f"{name} ({names[place:].count(name)})" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def _played_from(hand: Hand) -> QuerySet[Hand]:
    finished = Hand.objects.filter(game__source=hand).exclude(outcome="").select_related("game")
    return finished.prefetch_related(_chairs("game__")).order_by("-finished_at")


def _chairs(prefix: str) -> "Prefetch[str]":
    return Prefetch(
        f"{prefix}chairs", Chair.objects.select_related("player__user", "rating_change")
    )

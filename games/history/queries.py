from django.db.models import Prefetch, QuerySet

from engine.cards import format_cards
from engine.seats import Seat
from games.history.forms import HistoryFilter
from games.models import Chair, Game, Hand, Player
from games.models.modes import taught_kinds
from games.play.comparison import Attempt


def past_games(player: Player | None, form: HistoryFilter) -> QuerySet[Game]:
    games = player.games.filter(form.matching()) if player else Game.objects.none()
    games = games.exclude(kind__in=taught_kinds())
    return games.select_related("attempt").prefetch_related(_chairs("")).order_by("-started_at")


def other_attempts(hand: Hand, seat: Seat = Seat.FIRST) -> list[Attempt]:
    """Your latest finished replays of a hand."""
    replays = _played_from(hand).filter(game__player=hand.game.seats[seat].player_id)[:10]
    return [Attempt(replay.game.title, replay) for replay in replays]


def friends_attempts(hand: Hand, seat: Seat = Seat.FIRST) -> list[Attempt]:
    """Your result, then the latest from those who followed your link to the hand, best first."""
    seated = [chair.player_id for chair in hand.game.seats if chair.player_id]
    with_your_cards = _played_from(hand).filter(deck=format_cards(hand.deal.seen_from(seat).deck))
    latest = with_your_cards.exclude(game__player__in=seated)[:50]
    # Signing in can bring two goes together. The one that finished first stands.
    first_goes = {theirs.game.player: theirs for theirs in latest}
    names = _told_apart([str(player) for player in first_goes])
    friends = list(map(Attempt, names, first_goes.values()))
    friends.sort(key=lambda attempt: -attempt.margin)
    return [Attempt("You", hand, seat), *friends] if friends else []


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

from django.db.models import Q, QuerySet

from games.models import Hand
from games.play.comparison import Attempt


def other_attempts(hand: Hand) -> list[Attempt]:
    """Your latest finished replays of a hand."""
    replays = _played_from(hand).filter(_by_its_player(hand))[:10]
    return [Attempt(replay.game.title, replay) for replay in replays]


def friends_attempts(hand: Hand) -> list[Attempt]:
    """Your result, then the latest from those who followed a link to the hand, best first."""
    latest = _played_from(hand).exclude(_by_its_player(hand))[:50]
    # Signing in can bring two goes together. The one that finished first stands.
    first_goes = {theirs.game.player: theirs for theirs in latest}
    friends = [Attempt(str(player), theirs) for player, theirs in first_goes.items()]
    friends.sort(key=lambda attempt: -attempt.margin)
    return [Attempt("You", hand), *friends] if friends else []


def _played_from(hand: Hand) -> QuerySet[Hand]:
    finished = Hand.objects.filter(game__source=hand).exclude(outcome="")
    return finished.select_related("game__player__user").order_by("-finished_at")


def _by_its_player(hand: Hand) -> Q:
    return Q(game__player=hand.game.player_id)

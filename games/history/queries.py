from games.models import Hand
from games.play.comparison import Attempt


def other_attempts(hand: Hand) -> list[Attempt]:
    """Your latest finished replays of a hand."""
    replays = Hand.objects.filter(game__source=hand).exclude(outcome="").select_related("game")
    return [Attempt(replay.game.title, replay) for replay in replays.order_by("-finished_at")[:10]]


def friends_attempts(hand: Hand) -> list[Attempt]:
    """The latest results of those who followed the hand’s link, best first."""
    played = Hand.objects.filter(game__share__hand=hand).exclude(outcome="")
    latest = played.select_related("game__player__user").order_by("-finished_at")[:50]
    attempts = [Attempt(str(theirs.game.player), theirs) for theirs in latest]
    return sorted(attempts, key=lambda attempt: -attempt.margin)

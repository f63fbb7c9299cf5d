"""Finished attempts with chosen scores, for tests of the standings."""

from django.utils import timezone

from games.daily import clock, days, upkeep
from games.models import Attempt, Game, Player, User


def finish(name, score):
    """Records `score` for today, through the same scoring as a played attempt."""
    user, _ = User.objects.get_or_create(username=name)
    player, _ = Player.objects.get_or_create(user=user)
    day, now = days.ensure_day(clock.today()), timezone.now()
    yours, hers = max(score, 0), max(-score, 0)
    game = Game.objects.create(
        player=player, kind="daily", level="expert", day=day.date, length=5, hand_number=5,
        finished_at=now, your_points=yours, her_points=hers,
    )  # fmt: skip
    for number, (deck, points) in enumerate(
        zip(day.decks, [abs(score), 0, 0, 0, 0], strict=True), 1
    ):
        game.hands.create(
            number=number, deck=deck, dealer=1, your_dealt_count=0, her_dealt_count=0,
            outcome="knock", winner=int(score < 0), points=points, finished_at=now,
        )  # fmt: skip
    attempt = Attempt.objects.create(day=day, player=player, game=game)
    upkeep.game_finished(game)
    return attempt


def board(visitor, **query):
    return visitor.get("/daily/leaderboard/", **query).rows(".standings tbody")


def start_daily(visitor):
    return visitor.sit(visitor.post("/daily/"))

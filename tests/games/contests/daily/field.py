"""Finished attempts with chosen scores, for tests of the standings."""

from django.utils import timezone

from games.contests.daily import dates, days
from games.contests.services import record_scores
from games.models import Attempt, Player, User
from tests.games.stored import stored_game


def finish(name, score, on=None):
    """Records `score` for a date, or today, through the same scoring as a played attempt."""
    user, _ = User.objects.get_or_create(username=name)
    player, _ = Player.objects.get_or_create(user=user)
    day, now = days.ensure_day(on or dates.today()), timezone.now()
    yours, hers = max(score, 0), max(-score, 0)
    game = stored_game(
        player=player, kind="daily", level="expert", day=day.date, length=5, hand_number=5,
        secret_until=day.closes_at, finished_at=now, first_points=yours, second_points=hers,
    )  # fmt: skip
    for number, (deck, points) in enumerate(
        zip(day.decks, [abs(score), 0, 0, 0, 0], strict=True), 1
    ):
        game.hands.create(
            number=number, deck=deck, dealer=1, first_dealt_count=0, second_dealt_count=0,
            outcome="knock", winner=int(score < 0), points=points, finished_at=now,
        )  # fmt: skip
    attempt = Attempt.objects.create(contest_id=day.id, day=day, player=player, game=game)
    record_scores(Attempt.objects.filter(game=game))
    return attempt


def board(visitor, **query):
    return visitor.get("/daily/leaderboard/", **query).rows(".standings tbody")


def start_daily(visitor):
    return visitor.sit(visitor.post("/daily/"))

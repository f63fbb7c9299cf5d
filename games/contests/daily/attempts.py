"""Starts an attempt or a practice, and moves a guest's attempts into an account."""

from datetime import date

from django.utils import dateformat

from games.contests.daily import days, queries
from games.contests.services import deal_in, enter
from games.models import Day, Game, Player


def start_game(player: Player, on: date) -> Game:
    """Starts or resumes the one attempt at a date or, once that has closed, a practice."""
    day = days.ensure_day(on)
    title = title_of(day)
    if day.is_over:
        return queries.unfinished_practice(player, on) or deal_in(player, day, title, day=on)
    return enter(player, day, title, queries.TODAYS_DEAL, day=on).game


def carry_over(guest: Player, player: Player) -> None:
    """Gives an account a guest's attempts. Where it has its own for a day, that one stands."""
    for attempt in guest.attempts.select_related("game", "contest"):
        own = player.attempts.filter(contest=attempt.contest).select_related("game").first()
        if own is None:
            attempt.player = player
            has_score = attempt.score is not None and attempt.contest.is_open
            attempt.ranked = has_score and player.user_id is not None
            attempt.save()
        else:
            _give_way(attempt.game, own.game)


def _give_way(guests: Game, own: Game) -> None:
    """The guest's game is kept, under a title that says what it now is."""
    Game.objects.filter(pk=guests.pk).update(title=f"{guests.title} (as a guest, unranked)")
    if own.is_in_secret_play:
        # It, and any replay of it, would show cards that the account's has yet to meet.
        Game.objects.filter(player=guests.solo.player_id, secret_until=own.secret_until).update(
            set_aside=True
        )


def title_of(day: Day) -> str:
    return f"Today's deal, {dateformat.format(day.date, 'j M Y')}"

"""Starting an attempt, scoring it, and moving it into an account."""

from typing import Any

from django.db import IntegrityError, transaction
from django.utils import dateformat

from engine.errors import IllegalError
from games.daily import clock, days, queries
from games.daily.upkeep import request_rebuild
from games.models import Attempt, Day, Game, Player
from games.play.dealing import start_fixed


def start_attempt(player: Player) -> Attempt:
    """Today's attempt: the player's existing one if there is one, from any tab."""
    day = days.ensure_day(clock.today())
    if existing := player.attempts.filter(day=day).first():
        return existing
    try:
        with transaction.atomic():
            game = _deal(player, day, kind=Game.Kind.DAILY, secret_until=clock.closes_at(day.date))
            return Attempt.objects.create(day=day, player=player, game=game)
    except IntegrityError:
        return player.attempts.get(day=day)


def start_practice(player: Player, day: Day) -> Game:
    """A half-played practice is taken up again."""
    if clock.is_open(day.date):
        raise IllegalError("A day can be played as practice once it has closed.")
    begun = queries.unfinished_practice(player, day.date)
    return begun or _deal(player, days.ensure_day(day.date))


def carry_over(guest: Player, player: Player) -> None:
    """Gives an account a guest's attempts. Where it has its own for a day, that one stands."""
    for attempt in guest.attempts.select_related("game"):
        own = player.attempts.filter(day=attempt.day_id).select_related("game").first()
        if own is None:
            attempt.player = player
            attempt.ranked = attempt.score is not None and clock.is_open(attempt.day_id)
            attempt.save()
            if attempt.ranked:
                request_rebuild(attempt.day_id)
        else:
            _give_way(attempt.game, own.game)


def _give_way(guests: Game, own: Game) -> None:
    """The guest's game is kept, under a title that says what it now is."""
    Game.objects.filter(pk=guests.pk).update(title=f"{guests.title} (as a guest, unranked)")
    if own.is_contest:
        # It, and any replay of it, would show cards that the account's has yet to meet.
        guests.player.games.filter(secret_until=own.secret_until).update(set_aside=True)


def _deal(player: Player, day: Day, **fields: Any) -> Game:
    title = f"Today's deal, {dateformat.format(day.date, 'j M Y')}"
    deals = days.deals_of(day)
    return start_fixed(player, deals, days.RULES, days.LEVEL, title=title, day=day.date, **fields)

"""The site as referee of a game that others wait for. It calls time, and deals if nobody does.

Nobody is there to judge whether a call is fair, so the heartbeat vouches for the whole of each
turn, and gives back whatever a break took from it. It cannot see a proxy or a network fail. For
that, Live clocks stand still once the pages that were open have all fallen silent.
"""

from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from engine.seats import Seat
from games.friends.clock import TIMINGS
from games.friends.telling import tell
from games.models import Game, Topic
from games.models.game import Pace
from games.support import outages
from games.table.dealing import as_dealt
from games.table.game_kind import kind_of
from games.table.saving import advance, save
from games.table.views import is_swap

RARER_BY = timedelta(seconds=10)
"""Beats are this much further apart before a call than in one, so that most turns write none."""
AMENDS = timedelta(minutes=1)
"""What a turn is given after a break, on top of the break's length."""
SILENCE = timedelta(seconds=30)
"""An open page asks for updates twice in this time."""
MAX_SILENCE = timedelta(hours=12)
_NOTED_EVERY = timedelta(seconds=5)
_HEARD_AT = "referee:heard-at"
_noted_at: datetime | None = None


def games_to_look_at(now: datetime) -> QuerySet[Game]:
    """Selects the uncalled games whose turn has run out, or is due a beat."""
    due = Q()
    for pace, timing in TIMINGS.items():
        beaten, begun = now - timing.rest - RARER_BY, now - timing.turn
        needs_a_beat = Q(turn_began__lte=beaten) & ~Q(served_until__gt=beaten)
        is_over = Q(turn_began__lte=begun) | Q(turn_began=None, played_at__lte=begun)
        due |= Q(pace=pace) & (needs_a_beat | is_over)
    return Game.objects.filter(due, is_refereed=True, finished_at=None, time_called_at=None)


def look_at(game: Game, now: datetime) -> None:
    """Takes one of `games_to_look_at` a beat on."""
    if game.turn_began is None:
        _deal(game)
        return
    timing, last = TIMINGS[game.pace], max(game.turn_began, game.served_until or game.turn_began)
    if now - last > timing.longest_gap + RARER_BY or outages.has_failed_since(last):
        began = min(now, game.turn_began + (now - last) + AMENDS)
        advance(game, turn_began=began, served_until=now)
    elif now >= game.turn_began + timing.turn:
        _call_time(game, now)
    else:
        Game.objects.filter(pk=game.pk, revision=game.revision).update(served_until=now)


def note_request(request: HttpRequest) -> None:
    """Records that a page has got through. If it polls, it will again unless closed or cut off.

    Any other visit ends a silence, since its reader may have no script to go on asking with.
    """
    global _noted_at
    now = timezone.now()
    if not is_swap(request):
        if _is_silent():
            cache.delete(_HEARD_AT)
    elif request.method == "GET" and not (
        _noted_at and _noted_at <= now < _noted_at + _NOTED_EVERY
    ):
        _noted_at = now
        cache.set(_HEARD_AT, now, MAX_SILENCE.total_seconds())


def less_those_cut_off(games: list[Game]) -> list[Game]:
    """Leaves out the refereed Live games during a silence, which they will then take as a break."""
    others = [game for game in games if not (game.is_refereed and game.pace == Pace.LIVE)]
    return others if len(others) < len(games) and _is_silent() else games


def _is_silent() -> bool:
    heard_at = cache.get(_HEARD_AT)
    return heard_at is not None and timezone.now() - heard_at > SILENCE


@transaction.atomic
def _call_time(game: Game, now: datetime) -> None:
    advance(game, time_called_at=now, served_until=now, caller_seen_at=None)
    left = TIMINGS[game.pace].grace_in_words
    for chair in game.seats:
        if chair.seat == game.awaits:
            tell(chair, Topic.TIME, f"Time is called: you have {left} to move against {{who}}")
        elif not chair.has_come:
            tell(chair, Topic.TIME, f"You have {left} to come to your game against {{who}}")


def _deal(game: Game) -> None:
    """Deals the next hand. Each player still reads the last count, and then catches up."""
    hand = kind_of(game).next_hand(game.hands.get(number=game.hand_number))
    dealt = as_dealt(hand, Seat.FIRST)
    save(dealt, dealt.state, hand_number=hand.number)

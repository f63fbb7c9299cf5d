"""Who has beaten whom, in games between people."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, F, Q

from games.models import Chair


class HeadToHead(NamedTuple):
    yours: int
    theirs: int


def records_between(
    players: Iterable[int], opponents: Iterable[int]
) -> defaultdict[tuple[int, int], HeadToHead]:
    """By the ids of a player and an opponent, in one query."""
    # Only a table for two has faces, and an index of those passes over every game with Loretta.
    yours = Q(player__in=players, face__gt="")
    theirs = Q(game__chairs__player__in=opponents, game__chairs__face__gt="")
    decided = Chair.objects.filter(yours, theirs, game__winner__isnull=False)
    rows = decided.values_list("player", "game__chairs__player").annotate(
        games=Count("pk"), wins=Count("pk", filter=Q(game__winner=F("seat")))
    )
    return defaultdict(
        lambda: HeadToHead(0, 0),
        {(you, them): HeadToHead(wins, n - wins) for you, them, n, wins in rows if you != them},
    )

"""Who has beaten whom, in games between people."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, F, Q

from games.models import Chair


class HeadToHead(NamedTuple):
    yours: int
    theirs: int


def records_against(player: int, opponents: Iterable[int]) -> defaultdict[int, HeadToHead]:
    """Counts a player's wins and losses by each opponent's id, in one query."""
    # Only a table for two has faces, and an index of those passes over every game with Loretta.
    at_tables = Chair.objects.filter(face__gt="").values("game")
    theirs = at_tables.filter(player__in=set(opponents) - {player})
    # As a join, PostgreSQL would look for each opponent at every one of the player's tables.
    shared = at_tables.filter(player=player).intersection(theirs)
    decided = Chair.objects.filter(game__in=shared, game__winner__isnull=False)
    rows = (
        decided.exclude(player=player)
        .values_list("player")
        .annotate(games=Count("pk"), losses=Count("pk", filter=Q(game__winner=F("seat"))))
    )
    records = {them: HeadToHead(games - losses, losses) for them, games, losses in rows}
    return defaultdict(lambda: HeadToHead(0, 0), records)

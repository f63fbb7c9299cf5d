"""Reads ratings, their changes, and the rated game that a player has open."""

from collections.abc import Iterable

from django.db.models import Q

from games.models import Game, Player, Rating, RatingChange
from games.people.ratings.method import Estimate


def ratings_of(player_ids: Iterable[int]) -> dict[int, Estimate]:
    """Gives these players' ratings. A player who has finished no rated game is left out."""
    rows = Rating.objects.filter(player__in=player_ids).values_list("player", "mean", "deviation")
    return {player_id: Estimate(mean, deviation) for player_id, mean, deviation in rows}


def latest_changes(player: Player, matching: Q, most: int) -> list[RatingChange]:
    """Gives the last few that match, oldest first."""
    return list(player.rating_changes.filter(matching).order_by("-number")[:most])[::-1]


def open_against_loretta(player: Player) -> Game | None:
    return player.games.filter(rated=True, pace="", finished_at=None).first()

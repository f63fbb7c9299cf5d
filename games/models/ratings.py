"""A player's rating, the games that made it, and how many players stand at each height."""

from django.db import models
from django.db.models import Q

from games.models.chairs import Chair
from games.models.players import Player


class Rating(models.Model):
    """A player's rating, from their first rated result on. It is what their changes add up to."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    mean = models.FloatField()
    deviation = models.FloatField()
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField()
    bucket = models.SmallIntegerField(null=True, blank=True)
    """The bottom of its interval, in whole points, while its player is in the standings."""

    class Meta:
        indexes = [
            models.Index(
                fields=["-bucket", "player"], condition=Q(bucket__isnull=False), name="rating_table"
            ),
            models.Index(
                fields=["played_at"], condition=Q(bucket__isnull=False), name="rating_table_by_age"
            ),
        ]

    def __str__(self) -> str:
        return f"Rating of {self.player}"


class RatingChange(models.Model):
    """What one game did to one rating.

    It holds all that went into the sum, which can so be done again after the opponent's account,
    or the game, is deleted.
    """

    player = models.ForeignKey(Player, models.CASCADE, "rating_changes", db_index=False)
    number = models.PositiveIntegerField()
    chair = models.OneToOneField(
        Chair, models.SET_NULL, related_name="rating_change", null=True, blank=True
    )
    made_at = models.DateTimeField()
    won = models.BooleanField()

    mean_before = models.FloatField()
    deviation_before = models.FloatField()
    opponent_mean = models.FloatField()
    opponent_deviation = models.FloatField()
    mean = models.FloatField()
    deviation = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "number"], name="rating_changes_are_numbered")
        ]

    def __str__(self) -> str:
        return f"Rated game {self.number} of {self.player}"

    @property
    def gain(self) -> int:
        """The change between the ratings as they are shown, so that a page's figures add up."""
        return round(self.mean) - round(self.mean_before)


class RatingBucket(models.Model):
    """How many ranked players share a bucket. Adding these up gives any rank, however many play."""

    points = models.SmallIntegerField(primary_key=True)
    players = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.players} at {self.points}"

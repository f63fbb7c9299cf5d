"""Today's deal. Attempts are the truth; boards and standings are rebuilt from them."""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.models.play import Game
from games.models.players import Player


class Day(models.Model):
    date = models.DateField(primary_key=True)
    seed = models.CharField(max_length=64)
    decks = models.JSONField()
    par = models.JSONField(null=True, blank=True)
    """Master's points less Expert's in each hand; null until they have been played."""
    closed_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.date)

    def get_absolute_url(self) -> str:
        return reverse("day", args=[self.date])


class Attempt(models.Model):
    day = models.ForeignKey(Day, models.PROTECT, related_name="attempts")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE)
    score = models.SmallIntegerField(null=True, blank=True)
    """Set if all five hands were finished before the day closed."""
    margins = models.JSONField(default=list, blank=True)
    ranked = models.BooleanField(default=False)
    """It had both a score and an account while its day was open."""
    hidden = models.BooleanField("hidden by staff", default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "day"], name="one_attempt_a_day"),
            models.CheckConstraint(
                condition=Q(ranked=False) | Q(score__isnull=False), name="only_a_score_is_ranked"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.day_id}"


class PendingRebuild(models.Model):
    """A day's standings are out of date. Kept here so that a lost task loses nothing."""

    day = models.ForeignKey(Day, models.CASCADE)
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rebuild {self.day_id}"


class Board(models.Model):
    class Kind(models.TextChoices):
        DAY = "day"
        WEEK = "week"
        ALL_TIME = "all"
        CLOSED_DAYS = "closed"
        """Never shown. It spares each rebuild of all time from adding up every past day."""

    kind = models.CharField(max_length=10, choices=Kind)
    date = models.DateField()
    """The day, or the week's Monday. The other kinds have one board each."""
    size = models.PositiveIntegerField(default=0)
    par = models.IntegerField(default=0)
    par_credit = models.BigIntegerField(default=0)
    """With `par`, the score and credit that Master would have on this board."""
    scores = models.JSONField(default=list)
    """A day's [score, players] pairs, to place any score without counting rows."""
    hand_means = models.JSONField(default=list)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "date"], name="one_board_each")]

    def __str__(self) -> str:
        return f"{self.kind} {self.date}"


class Standing(models.Model):
    """Numbered by position, so that any page is one short range of the primary key."""

    pk = models.CompositePrimaryKey("board", "position")
    # Checking two foreign keys for each row would double the time that a rebuild takes.
    board = models.ForeignKey(
        Board, models.CASCADE, "standings", db_index=False, db_constraint=False
    )
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, db_constraint=False)
    position = models.PositiveIntegerField()
    rank = models.PositiveIntegerField()
    score = models.IntegerField()
    """Points on a day's board; on the others, `credit` in whole tenths of a percentile."""
    permille = models.PositiveSmallIntegerField()
    """The percentile, in whole tenths, for showing."""
    credit = models.BigIntegerField(default=0)
    """What is added up: the percentile out of `ranking.WHOLE`, or a sum of those."""
    days = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "board"], name="standings_by_player")]

    def __str__(self) -> str:
        return f"{self.rank}. {self.player}"

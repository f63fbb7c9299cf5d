"""What players have made of puzzles. The puzzles themselves are in `seeds/`, by number."""

from django.db import models
from django.utils import timezone

from games.models.play import Hand
from games.models.players import Player


class FirstTry(models.Model):
    """A player's first answer to a puzzle. Their level, streak and record follow from these."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="first_tries", db_index=False)
    puzzle = models.PositiveIntegerField()
    move = models.CharField(max_length=12)
    is_right = models.BooleanField()
    difficulty = models.FloatField()
    """The puzzle's at the time, so that other players' answers never change this one's level."""
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}: {self.move}"


class Difficulty(models.Model):
    """What first tries have shown of a puzzle."""

    puzzle = models.PositiveIntegerField(primary_key=True)
    shift = models.FloatField(default=0)
    """How much harder it is than its estimate."""
    tries = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}: {self.shift:+.0f}"


class Retry(models.Model):
    """One of a player's own errors, once they have faced it again as a puzzle."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="retries", db_index=False)
    hand = models.ForeignKey(Hand, models.CASCADE, related_name="+")
    step = models.PositiveSmallIntegerField()
    tries = models.PositiveIntegerField()
    decision = models.JSONField()
    """Review's verdict on the latest try."""
    due_on = models.DateField(null=True, blank=True)
    """When it comes back, unless it has been put right."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "hand", "step"], name="one_retry_an_error")
        ]

    def __str__(self) -> str:
        return f"{self.hand}, step {self.step}"

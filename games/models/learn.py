"""What players have done of the lessons."""

from django.db import models

from games.models.game import Game


class LessonAttempt(models.Model):
    """One attempt at a lesson. It belongs to its game, and so moves and is deleted with that."""

    game = models.OneToOneField(
        Game, models.CASCADE, related_name="lesson_attempt", primary_key=True
    )
    lesson = models.SlugField(db_index=False)
    step = models.PositiveSmallIntegerField(default=0)
    """How many of the first lesson's steps are done."""
    met_at = models.DateTimeField(null=True, blank=True)
    """When the lesson's goal was met, if it was."""

    def __str__(self) -> str:
        return f"A go at {self.lesson}"

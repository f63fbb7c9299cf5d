"""A finished hand's review. It can always be worked out again from the hand."""

from django.db import models
from django.urls import reverse

from engine.coach.review import VERSION, HandReview, Rest, Tally
from engine.coach.review.data import decision_from_data
from games.models.chairs import SEATS
from games.models.play import Hand


class Review(models.Model):
    hand = models.ForeignKey(
        Hand, models.CASCADE, related_name="reviews", related_query_name="review", db_index=False
    )
    seat = models.SmallIntegerField(choices=SEATS)
    """Whose decisions it judges."""
    version = models.CharField(max_length=40)
    """Of the evaluator and the method. One that was never released is made afresh when opened."""

    result = models.SmallIntegerField()
    deal = models.FloatField()
    draws = models.FloatField()
    decisions = models.FloatField()
    counted = models.PositiveSmallIntegerField()
    lost = models.FloatField()
    errors = models.JSONField()
    """The inaccuracies and worse, in brief, so that statistics never read `verdicts`."""
    verdicts = models.JSONField()
    """The `decisions` and the `rest`; from version 1.1, a bare list of decisions."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="one_review_a_seat")]

    def __str__(self) -> str:
        return f"Review of {self.hand}"

    def get_absolute_url(self) -> str:
        return reverse("review", args=[self.hand.game_id, self.hand.number])

    @property
    def is_current(self) -> bool:
        return self.version == VERSION

    @property
    def tally(self) -> Tally:
        return Tally(*(getattr(self, name) for name in Tally._fields))

    @property
    def rest(self) -> Rest | None:
        return Rest(**self.verdicts["rest"]) if isinstance(self.verdicts, dict) else None

    @property
    def report(self) -> HandReview:
        decisions = self.verdicts["decisions"] if self.rest else self.verdicts
        return HandReview(tuple(map(decision_from_data, decisions)), self.tally, self.rest)

"""Today's deal: a contest for each date."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.contests import Contest

GRACE = timedelta(hours=1)


def midnight(on: date) -> datetime:
    """When a day begins. In UTC, where an hour is an hour even on the night the clocks change."""
    return datetime.combine(on, time(), timezone.get_default_timezone()).astimezone(UTC)


class Day(Contest):
    date = models.DateField(primary_key=True)
    contest = models.OneToOneField(Contest, models.CASCADE, parent_link=True)

    def __str__(self) -> str:
        return str(self.date)

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.opens_at, self.closes_at = self.hours
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("day", args=[self.date])

    @property
    def hours(self) -> tuple[datetime, datetime]:
        """When it opens and closes, in the site's time zone as it is now set."""
        return midnight(self.date), midnight(self.date + timedelta(days=1)) + GRACE

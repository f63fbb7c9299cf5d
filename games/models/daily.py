"""Today's deal: a contest for each date."""

from django.db import models
from django.urls import reverse

from games.models.contests import Contest


class Day(Contest):
    date = models.DateField(primary_key=True)
    contest = models.OneToOneField(Contest, models.CASCADE, parent_link=True)

    def __str__(self) -> str:
        return str(self.date)

    def get_absolute_url(self) -> str:
        return reverse("day", args=[self.date])

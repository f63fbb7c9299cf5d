"""The counts behind the limits on what one visitor may ask for."""

from django.db import models


class Allowance(models.Model):
    """How much of one limit one visitor has used, until the count starts again."""

    key = models.CharField(primary_key=True, max_length=100)
    used = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key

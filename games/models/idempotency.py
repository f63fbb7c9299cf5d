"""The forms that have just been sent, so that a repeat is not acted on."""

from django.db import models


class IdempotencyKey(models.Model):
    """A form that has just been sent and, once it has succeeded, the answer that it was given."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    browser = models.CharField(max_length=64, db_index=True)
    location = models.TextField(blank=True)
    """Where the answer led. Empty while the form is still being acted on."""
    cookies = models.JSONField(default=list)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.fingerprint

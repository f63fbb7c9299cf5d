"""A large export, while it is prepared and for a day after. Any server can then send it."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.players import Player


class Export(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="exports", db_index=False)
    extension = models.CharField(max_length=4)
    asked_at = models.DateTimeField(default=timezone.now)
    touched_at = models.DateTimeField(null=True, blank=True)
    """When a worker last made headway. Null until one takes it up."""
    percent = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "extension"], name="one_export_of_each_kind")
        ]

    def __str__(self) -> str:
        return f"gin-rummy.{self.extension}"

    def get_absolute_url(self) -> str:
        return reverse("prepared-export", args=[self.extension])

    @property
    def is_ready(self) -> bool:
        return self.percent == 100


class ExportPart(models.Model):
    export = models.ForeignKey(Export, models.CASCADE, related_name="parts")
    data = models.BinaryField()
    """Compressed by zlib. The parts are in the order of their ids."""

    def __str__(self) -> str:
        return f"Part of {self.export}"

"""How two people come to share a table."""

import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.plurals import counted
from engine.rules import Rules
from games.models.game import Game, Pace
from games.models.play import new_token
from games.models.players import NAME_LENGTH, Player, name_at_table


class Invitation(models.Model):
    """An empty seat opposite its host."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    """The game will have it too, so the host can listen for news of it before there is one."""
    token = models.CharField(max_length=32, unique=True, default=new_token)
    host = models.ForeignKey(Player, models.CASCADE, related_name="invitations")
    guest_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    face = models.CharField(max_length=2)

    oklahoma = models.BooleanField(default=False)
    big_gin = models.BooleanField(default=False)
    target = models.PositiveSmallIntegerField(default=100)
    hands = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many hands, in place of the target."""
    pace = models.CharField(max_length=10, choices=Pace)
    rated = models.BooleanField(default=False, db_default=False)

    invitee = models.ForeignKey(Player, models.CASCADE, "offers", null=True, blank=True)
    """If set, nobody else may take the seat: it is a rematch, or else a challenge."""
    follows = models.OneToOneField(
        Game, models.CASCADE, related_name="rematch", null=True, blank=True
    )
    is_seek = models.BooleanField(default=False)
    """It has no link, and any account may take it from the lobby."""

    expires_at = models.DateTimeField(db_index=True)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)
    is_cancelled = models.BooleanField(default=False)
    game = models.ForeignKey(Game, models.CASCADE, "+", null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["pace", "-changed_at"],
                condition=Q(is_seek=True, game=None, is_cancelled=False),
                name="open_seeks",
            )
        ]

    def __str__(self) -> str:
        return name_at_table(self.host, self.guest_name)

    def get_absolute_url(self) -> str:
        return reverse("invitation", args=[self.token])

    @property
    def rules(self) -> Rules:
        return Rules(self.oklahoma, self.big_gin, self.target)

    @property
    def is_open(self) -> bool:
        return not (self.game_id or self.is_cancelled) and timezone.now() < self.expires_at

    @property
    def terms(self) -> str:
        """The pace, the length and the options, in a line."""
        length = counted(self.hands, "hand") if self.hands else f"to {self.target}"
        options = ["Oklahoma"] * self.oklahoma + ["big gin"] * self.big_gin + ["rated"] * self.rated
        return ", ".join([self.pace.title(), length, *options])

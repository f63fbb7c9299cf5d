"""Private clubs: who is in one, its events, and its own standings at Today's deal."""

import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.models.contests import Board, Contest
from games.models.play import new_token
from games.models.players import Player

MAX_MEMBERS = 500
MAX_CLUBS = 20
MAX_DEPUTIES = 10
TITLE_LENGTH = 40
NOTE_LENGTH = 500


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=TITLE_LENGTH)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    """Whoever has it may join."""
    size = models.PositiveSmallIntegerField(default=1)
    founded_on = models.DateField()
    """The first date in its standings: the earliest that was open when it was founded."""
    open_from = models.DateField(db_index=True)
    """Its standings are final for every period that ended before this day."""
    former_members = models.ManyToManyField(
        Player, related_name="former_clubs", db_constraint=False
    )
    """Whoever has gone and not come back. The organiser can still bar them."""
    note = models.CharField(max_length=NOTE_LENGTH, blank=True, default="", db_default="")
    """Plain text, pinned to its first page."""
    season_start = models.DateField(null=True, blank=True)
    season_end = models.DateField(null=True, blank=True)
    """Without these two, its season is the calendar year."""

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(size__lte=MAX_MEMBERS), name="a_club_has_a_limit")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.pk])


class OldLink(models.Model):
    """A link that has been replaced. It admits nobody, and still leads members to their club."""

    token = models.CharField(max_length=32, primary_key=True)
    club = models.ForeignKey(Club, models.CASCADE, "old_links")

    def __str__(self) -> str:
        return f"An old link to {self.club}"


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, "memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, "memberships")
    joined_at = models.DateTimeField(default=timezone.now)
    is_organiser = models.BooleanField(default=False)
    is_deputy = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player"], name="a_member_once"),
            models.UniqueConstraint(
                fields=["club"], condition=Q(is_organiser=True), name="one_organiser"
            ),
        ]

    def __str__(self) -> str:
        return str(self.player)

    def get_absolute_url(self) -> str:
        return reverse("club-member", args=[self.club_id, self.player_id])

    @property
    def can_run(self) -> bool:
        """Whether this member may run the club's tournaments, and change its note and season."""
        return self.is_organiser or self.is_deputy

    @property
    def is_closed(self) -> bool:
        """Whether staff have closed this member's account."""
        return self.player.user is not None and not self.player.user.is_active


class Removal(models.Model):
    """A player whom no link lets into the club until its organiser says so."""

    club = models.ForeignKey(Club, models.CASCADE, "removals", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, "removals")
    removed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="removed_once")]

    def __str__(self) -> str:
        return str(self.player)


class Event(Contest):
    contest = models.OneToOneField(Contest, models.CASCADE, parent_link=True, primary_key=True)
    club = models.ForeignKey(Club, models.CASCADE, "events")
    name = models.CharField(max_length=TITLE_LENGTH)
    zone = models.CharField(max_length=64)
    """The time zone in which its organiser set its hours."""
    is_announced = models.BooleanField(default=False)
    """Its members have been told that it is open."""

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.club_id, self.pk])


class Span(models.TextChoices):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"


class Period(Board):
    """A club's standings at Today's deal, for a day, a week or a month."""

    board = models.OneToOneField(Board, models.CASCADE, parent_link=True, primary_key=True)
    club = models.ForeignKey(Club, models.CASCADE, "periods", db_index=False)
    span = models.CharField(max_length=5, choices=Span)
    start = models.DateField()
    end = models.DateField()
    hidden_members = models.ManyToManyField(Player, related_name="+", db_constraint=False)
    """Members at its close whose attempt staff have hidden, so that it can be put back."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "span", "end"], name="one_table_a_period")
        ]

    def __str__(self) -> str:
        return f"{self.span} of {self.start}"

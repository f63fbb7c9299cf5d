"""Tournaments between people: who is in one, who meets whom, and what its organisers did."""

import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.plurals import counted
from games.models.chairs import FORMER_PLAYER
from games.models.clubs import TITLE_LENGTH, Club
from games.models.game import Game, Pace
from games.models.players import NAME_LENGTH, Player


class TournamentFormat(models.TextChoices):
    ROUND_ROBIN = "round-robin", "Round robin"
    SWISS = "swiss", "Swiss"


MAX_ENTRANTS = {TournamentFormat.ROUND_ROBIN.value: 10, TournamentFormat.SWISS.value: 128}


class Tournament(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, "tournaments", null=True, blank=True)
    """Null for a public one, which staff run."""
    name = models.CharField(max_length=TITLE_LENGTH)
    format = models.CharField(max_length=12, choices=TournamentFormat)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    """Null until it starts, if the field is to decide. A round robin's follows its field."""
    hands = models.PositiveSmallIntegerField(null=True, blank=True)
    """The length of a game. Null for one to 100."""
    pace = models.CharField(max_length=10, choices=Pace)
    has_real_cards = models.BooleanField(default=False)

    starts_at = models.DateTimeField()
    """When it is to start, and afterwards when it did."""
    zone = models.CharField(max_length=64)
    local_date = models.DateField()
    local_time = models.TimeField()
    """The start by the clock on the wall in `zone`, which a repeat keeps."""
    repeats = models.BooleanField(default=False)
    """Next week's is still to be set. That happens when this one starts, or is called off."""
    series = models.UUIDField(default=uuid.uuid4)
    """Shared with its repeats, so that a calendar knows them for one thing."""

    is_check_in_open = models.BooleanField(default=False)
    round = models.PositiveSmallIntegerField(default=0)
    """The latest to have begun."""
    round_began_at = models.DateTimeField(null=True, blank=True)
    next_round_at = models.DateTimeField(null=True, blank=True)
    """Null while a round is being played, and after the last."""
    finished_at = models.DateTimeField(null=True, blank=True)
    """With no round begun, it was called off."""
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    """When it must next be moved on, unless a game ends first."""
    revision = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.pk])

    @property
    def list_address(self) -> str:
        """The page that lists it: its club's, or that of the public ones."""
        return (
            reverse("club-tournaments", args=[self.club_id])
            if self.club_id
            else reverse("tournaments")
        )

    @property
    def notice_subject(self) -> str:
        """What its notices are about, so that each replaces the last."""
        return f"tournament-{self.pk}"

    @property
    def is_round_due(self) -> bool:
        return self.next_round_at is not None and self.next_round_at <= timezone.now()

    @property
    def is_in_a_round(self) -> bool:
        return not (self.next_round_at or self.finished_at)

    @property
    def is_called_off(self) -> bool:
        return bool(self.finished_at) and not self.round

    @property
    def max_entrants(self) -> int:
        return MAX_ENTRANTS[self.format]

    @property
    def terms(self) -> str:
        """The format, the length of a game, the pace and the cards, in a line."""
        length = f"games of {counted(self.hands, 'hand')}" if self.hands else "games to 100"
        pace = "in an evening" if self.pace == Pace.LIVE else "over days"
        cards = "with real cards" if self.has_real_cards else "on screen"
        return f"{self.get_format_display()}, {length}, {pace}, {cards}"


class Attendance(models.TextChoices):
    ENTERED = "entered", "not checked in"
    PRESENT = "present", "checked in"
    AWAY = "away", "away"
    WITHDRAWN = "withdrawn", "withdrawn"
    REMOVED = "removed", "withdrawn"
    """By an organiser, who alone can put them back."""


GONE = (Attendance.WITHDRAWN, Attendance.REMOVED)


class Entrant(models.Model):
    """A player's place in a tournament, or a walk-in's. With neither, the account is deleted."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "entrants", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, "entries", null=True, blank=True)
    walk_in = models.CharField(max_length=NAME_LENGTH, blank=True)
    attendance = models.CharField(max_length=10, choices=Attendance, default=Attendance.PRESENT)
    checked_in_at = models.DateTimeField(default=timezone.now)
    lot = models.PositiveIntegerField()
    """Drawn at random. It orders those who are level, for pairing."""
    rank = models.PositiveSmallIntegerField(null=True, blank=True)
    """Their final place, which repeats what the results imply, for seasons and winners."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="an_entrant_once")
        ]

    def __str__(self) -> str:
        if self.walk_in:
            return f"{self.walk_in} (walk-in)"
        return str(self.player) if self.player else FORMER_PLAYER

    @property
    def has_gone(self) -> bool:
        return self.attendance in GONE


class Won(models.TextChoices):
    """Who has won a pairing."""

    FIRST = "first"
    SECOND = "second"
    NEITHER = "neither"
    """Both have lost."""
    VOID = "void"
    """It was never finished, and counts for nothing."""


class Basis(models.TextChoices):
    """What a result rests on."""

    PLAY = "play"
    FORFEIT = "forfeit"
    RULING = "ruling"
    CORRECTION = "correction"


class Pairing(models.Model):
    """Two entrants at a table in one round, or one with a bye."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "pairings", db_index=False)
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, "+")
    second = models.ForeignKey(Entrant, models.CASCADE, "+", null=True, blank=True)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True)
    """Its seats are these two, in this order. Null with real cards."""

    won = models.CharField(max_length=10, choices=Won, blank=True)
    """Empty until there is a result."""
    basis = models.CharField(max_length=10, choices=Basis, blank=True)
    first_points = models.PositiveSmallIntegerField(default=0)
    second_points = models.PositiveSmallIntegerField(default=0)
    reported_by = models.ForeignKey(Entrant, models.CASCADE, "+", null=True, blank=True)
    """With real cards, who entered those points for the other to confirm."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "table"], name="tables_are_numbered"
            )
        ]
        indexes = [models.Index(fields=["tournament"], condition=Q(won=""), name="open_pairings")]

    def __str__(self) -> str:
        return f"round {self.round}, table {self.table}"

    def get_absolute_url(self) -> str:
        return reverse("watch-table", args=[self.tournament_id, self.pk])

    @property
    def is_bye(self) -> bool:
        return self.second_id is None

    def opponent_of(self, entrant_id: int) -> int | None:
        return self.second_id if entrant_id == self.first_id else self.first_id

    def points_of(self, entrant_id: int) -> tuple[int, int]:
        """An entrant's points, and then their opponent's."""
        first, second = self.first_points, self.second_points
        return (first, second) if entrant_id == self.first_id else (second, first)

    def is_won_by(self, entrant_id: int) -> bool:
        return self.won == (Won.FIRST if entrant_id == self.first_id else Won.SECOND)


class Announcement(models.Model):
    """A line in a tournament's log, which everybody sees."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, "announcements")
    at = models.DateTimeField(default=timezone.now)
    text = models.CharField(max_length=200)
    """Ours alone. `{by}`, `{first}` and `{second}` stand for names, which may change."""
    by = models.ForeignKey(Player, models.SET_NULL, "announcements", null=True, blank=True)
    first = models.ForeignKey(Entrant, models.CASCADE, "+", null=True, blank=True)
    second = models.ForeignKey(Entrant, models.CASCADE, "+", null=True, blank=True)

    def __str__(self) -> str:
        return self.text

"""A game: its rules, its two chairs, and the score that its hands add up to."""

import uuid
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.game import Score
from engine.plurals import counted
from engine.rules import TARGETS, Rules
from engine.seats import Seat
from games.models.chairs import SEATS, Chair

if TYPE_CHECKING:
    from games.models.play import Hand


class Pace(models.TextChoices):
    RELAXED = "relaxed"
    LIVE = "live"


class Stop(models.TextChoices):
    """Why a game between people ended short of the target, when nobody resigned it."""

    TIME = "time", "Time was called, and ran out"
    EARLY = "early", "It was left before both had moved"
    ABSENT = "absent", "The player whose seek it was did not come"
    ONE_PLAYER = "one-player", "Signing in put one player in both seats"
    DESERTED = "deserted", "Time ran out on one player, and the other never came"
    DECIDED = "decided", "A tournament’s organiser stopped it"


NO_RESULT = (Stop.EARLY, Stop.ABSENT, Stop.ONE_PLAYER, Stop.DESERTED, Stop.DECIDED)


class Game(models.Model):
    """One or more hands between two seats."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=10)
    """The name of a `GameKind`."""
    title = models.CharField(max_length=80, blank=True)
    oklahoma = models.BooleanField(default=False)
    big_gin = models.BooleanField(default=False)
    target = models.PositiveSmallIntegerField(default=100)
    rated = models.BooleanField(default=False, db_default=False)
    length = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many hands; null for a game that runs to the target."""
    first_step = models.PositiveSmallIntegerField(default=0)
    """How many moves had been made when a second try began. Undo goes back no further."""
    day = models.DateField(null=True, blank=True)
    """Whose cards these are, for Today's deal and for practice on a past one."""
    secret_until = models.DateTimeField(null=True, blank=True)
    """Others may still play these cards for a rank until then."""
    set_aside = models.BooleanField(default=False)
    """Closed to its owner while secret, since it would let them scout their ranked attempt."""
    source = models.ForeignKey("Hand", models.SET_NULL, "replays", null=True, blank=True)
    """Where the deal came from: the player's own first hand with it, or else a friend's."""
    share = models.ForeignKey("Share", models.SET_NULL, "games", null=True, blank=True)
    """The link that a friend's deal came by, until it is revoked."""

    revision = models.PositiveIntegerField(default=0)
    """Rises with every change, undo included. A request must name the revision it saw."""
    moved = models.PositiveIntegerField(default=0)
    """The revision at which a card last moved."""
    hand_number = models.PositiveSmallIntegerField(default=1)

    first_points = models.PositiveSmallIntegerField(default=0)
    second_points = models.PositiveSmallIntegerField(default=0)
    first_boxes = models.PositiveSmallIntegerField(default=0)
    second_boxes = models.PositiveSmallIntegerField(default=0)
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    resigned = models.BooleanField(default=False)

    pace = models.CharField(max_length=10, choices=Pace, blank=True)
    """This and the next eight are kept only for a game between people."""
    is_refereed = models.BooleanField(default=False, db_default=False)
    """Others wait for it, so its clock runs from the deal and the site calls time by itself."""
    awaits = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    """The seat whose turn it is or, between hands, the one that did not end the last."""
    turn_began = models.DateTimeField(null=True, blank=True)
    """Null between hands."""
    time_called_at = models.DateTimeField(null=True, blank=True)
    served_until = models.DateTimeField(null=True, blank=True)
    """The site could have taken a move without a break until then, since the call or the turn."""
    caller_seen_at = models.DateTimeField(null=True, blank=True)
    """When the caller's page last reached the site. Null unless it is open and in view."""
    come_by = models.DateTimeField(null=True, blank=True)
    """Until the owner of a Live seek has come to the table: when the game is called off."""
    stopped = models.CharField(max_length=10, choices=Stop, blank=True)

    started_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(target__in=TARGETS), name="game_has_a_real_target"),
            models.CheckConstraint(
                condition=Q(winner=None) | Q(finished_at__isnull=False),
                name="only_a_finished_game_is_won",
            ),
            models.CheckConstraint(
                condition=Q(rated=False)
                | Q(oklahoma=False, big_gin=False, target=100, length=None),
                name="a_rated_game_has_the_default_rules",
            ),
        ]
        indexes = [
            models.Index(
                fields=["time_called_at"],
                condition=Q(time_called_at__isnull=False, finished_at=None),
                name="games_running_out_of_time",
            ),
            models.Index(
                fields=["come_by"], condition=Q(come_by__isnull=False), name="games_awaiting_a_host"
            ),
            models.Index(
                fields=["pace"],
                condition=Q(is_refereed=True, finished_at=None),
                name="refereed_games",
            ),
        ]

    def __str__(self) -> str:
        length = f"of {counted(self.length, 'hand')}" if self.length else f"to {self.target}"
        return self.title or f"{'Rated game' if self.rated else 'Game'} {length}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        with suppress(AttributeError):
            del self.seats
        super().refresh_from_db(*args, **kwargs)

    @cached_property
    def seats(self) -> tuple[Chair, Chair]:
        first, second = sorted(self.chairs.all(), key=lambda chair: chair.seat)
        return first, second

    @property
    def solo(self) -> Chair:
        """The player's chair in a game against Loretta, who always sits second."""
        return self.seats[Seat.FIRST]

    def chair_of(self, player_id: int | None) -> Chair | None:
        return next((one for one in self.seats if player_id and one.player_id == player_id), None)

    @property
    def was_cut_short(self) -> bool:
        return self.resigned or bool(self.stopped)

    @property
    def has_no_result(self) -> bool:
        return self.stopped in NO_RESULT

    @property
    def rules(self) -> Rules:
        return Rules(self.oklahoma, self.big_gin, self.target)

    def setup_against(self, opponent: str) -> str:
        """Names the opponent and the options, as a line of small print."""
        return ", ".join([opponent, *["Oklahoma"] * self.oklahoma, *["big gin"] * self.big_gin])

    @property
    def replayed(self) -> "Hand | None":
        """The source, if it is the player's own."""
        source = self.source
        return source if source and source.game.chair_of(self.solo.player_id) else None

    @property
    def score(self) -> Score:
        points, boxes = (
            (self.first_points, self.second_points),
            (self.first_boxes, self.second_boxes),
        )
        return Score(self.target, points, boxes)

    @property
    def is_secret(self) -> bool:
        """Whether the cards are secret, so that no deck, record or link may carry them away."""
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def is_set_aside(self) -> bool:
        return self.set_aside and self.is_secret

    @property
    def is_in_secret_play(self) -> bool:
        """Whether it is unfinished, on cards that can still be played for a rank."""
        return self.is_secret and not self.finished_at

"""A game: its rules, its two chairs, and the score that its hands add up to."""

import uuid
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.game import Score
from engine.loretta import Opponent
from engine.rules import TARGETS, Rules
from engine.seats import Seat
from games.models import modes
from games.models.chairs import Chair, Stage
from games.models.modes import Aid, Mode

if TYPE_CHECKING:
    from games.models.play import Hand

SEATS = [(seat.value, seat.label) for seat in Seat]


class Pace(models.TextChoices):
    RELAXED = "relaxed"
    LIVE = "live"


class Stop(models.TextChoices):
    """Why a game between people ended short of the target, when nobody resigned it."""

    TIME = "time", "Time was called, and ran out"
    EARLY = "early", "It was left before both had moved"
    ONE_PLAYER = "one-player", "Signing in put one player in both seats"


NO_RESULT = (Stop.EARLY, Stop.ONE_PLAYER)


@lru_cache(maxsize=4096)
def _table_address(game_id: uuid.UUID) -> str:
    """Every move's answer names it, and `reverse` is slow."""
    return reverse("table", args=[game_id])


def _in_chair(seat: Seat, column: str) -> Any:
    """A game against Loretta has one player and one level, and may be asked for them directly."""
    return property(
        lambda game: getattr(game.seats[seat], column),
        lambda game, value: setattr(game.seats[seat], column, value),
    )


class Game(models.Model):
    """Columns named `your_` are the first seat's, and `her_` the second's."""

    class Kind(models.TextChoices):
        GAME = "game", "Game"
        PRACTICE = "practice", "Practice"
        DAILY = "daily", "Today's deal"
        CONTEST = "contest", "Contest"
        FRIEND = "friend", "Between people"
        TUTORIAL = "tutorial", "The first lesson"
        LESSON = "lesson", "Lesson"

    Stage = Stage

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GAME)
    title = models.CharField(max_length=80, blank=True)
    oklahoma = models.BooleanField(default=False)
    big_gin = models.BooleanField(default=False)
    target = models.PositiveSmallIntegerField(default=100)
    rated = models.BooleanField(default=False, db_default=False)
    length = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many hands, all dealt in advance; null for a game that runs to the target."""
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

    your_points = models.PositiveSmallIntegerField(default=0)
    her_points = models.PositiveSmallIntegerField(default=0)
    your_boxes = models.PositiveSmallIntegerField(default=0)
    her_boxes = models.PositiveSmallIntegerField(default=0)
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    resigned = models.BooleanField(default=False)

    pace = models.CharField(max_length=10, choices=Pace, blank=True)
    """This and the next six are kept only for a game between people."""
    awaits = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    """The seat whose turn it is or, between hands, the one that did not end the last."""
    turn_began = models.DateTimeField(null=True, blank=True)
    """Null between hands."""
    time_called_at = models.DateTimeField(null=True, blank=True)
    served_until = models.DateTimeField(null=True, blank=True)
    """Since time was called, the site could have taken a move without a break until then."""
    caller_seen_at = models.DateTimeField(null=True, blank=True)
    """When the caller's page last reached the site. Null unless it is open and in view."""
    stopped = models.CharField(max_length=10, choices=Stop, blank=True)

    started_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    player = _in_chair(Seat.FIRST, "player")
    player_id = _in_chair(Seat.FIRST, "player_id")
    stage = _in_chair(Seat.FIRST, "stage")
    assisted = _in_chair(Seat.FIRST, "assisted")
    level = _in_chair(Seat.SECOND, "level")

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
            )
        ]

    def __str__(self) -> str:
        return self.title or f"{'Rated game' if self.rated else 'Game'} to {self.target}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        """With its chairs, so that there is never a game without both."""
        is_new = self._state.adding
        seats = self.seats if is_new else vars(self).get("seats", ())
        for chair in seats:
            if chair.level and not chair.version:
                chair.version = Opponent.latest(chair.level).version
        with transaction.atomic():
            super().save(*args, **kwargs)
            if is_new:
                Chair.objects.bulk_create(seats)
            else:
                for chair in seats:
                    chair.save()

    def get_absolute_url(self) -> str:
        return _table_address(self.pk)

    def refresh_from_db(self, *args: Any, **kwargs: Any) -> None:
        vars(self).pop("seats", None)
        super().refresh_from_db(*args, **kwargs)

    @cached_property
    def seats(self) -> tuple[Chair, Chair]:
        chairs = (
            [Chair(game=self, seat=seat) for seat in Seat]
            if self._state.adding
            else self.chairs.all()
        )
        first, second = sorted(chairs, key=lambda chair: chair.seat)
        return first, second

    def chair_of(self, player_id: int | None) -> Chair | None:
        return next((one for one in self.seats if player_id and one.player_id == player_id), None)

    @property
    def loretta_version(self) -> str:
        return str(self.seats[Seat.SECOND].version or "")

    @loretta_version.setter
    def loretta_version(self, version: str) -> None:
        self.seats[Seat.SECOND].version = int(version)

    @property
    def mode(self) -> Mode:
        if self.rated:
            return modes.RATED_MODES[self.kind]
        is_past_day = self.kind == Game.Kind.PRACTICE and self.day is not None
        return modes.PAST_DAY if is_past_day else modes.MODES[self.kind]

    @property
    def aids(self) -> frozenset[Aid]:
        is_past_ranking = self.mode.is_ranked and not self.is_contest
        return frozenset(Aid) if is_past_ranking else self.mode.aids

    @property
    def can_be_resigned(self) -> bool:
        return self.mode.to_target and self.finished_at is None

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
        """With the options, as a line of small print."""
        return ", ".join([opponent, *["Oklahoma"] * self.oklahoma, *["big gin"] * self.big_gin])

    @property
    def terms(self) -> str:
        return self.seats[Seat.FIRST].terms

    @property
    def replayed(self) -> "Hand | None":
        """The source, if it is the player's own."""
        source = self.source
        return source if source and source.game.chair_of(self.player_id) else None

    @property
    def score(self) -> Score:
        points, boxes = (self.your_points, self.her_points), (self.your_boxes, self.her_boxes)
        return Score(self.target, points, boxes)

    @property
    def margin(self) -> int:
        return self.your_points - self.her_points

    @property
    def is_secret(self) -> bool:
        """No deck, record or link may carry these cards away yet."""
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def is_set_aside(self) -> bool:
        return self.set_aside and self.is_secret

    @property
    def is_contest(self) -> bool:
        """An attempt under way that can still be ranked."""
        return self.mode.is_ranked and not self.finished_at and self.is_secret

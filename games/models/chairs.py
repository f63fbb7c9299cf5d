"""Who sits in each seat of a game, and the game as it looks from there."""

from __future__ import annotations

from itertools import product
from typing import Any

from django.apps import apps
from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from engine.loretta import Level, Opponent
from engine.seats import LORETTA, YOU, Seat
from games.models.players import NAME_LENGTH, Player, name_at_table

FORMER_PLAYER = "A former player"
SEATS = [(seat.value, seat.name.title()) for seat in Seat]


class Stage(models.TextChoices):
    """How far a seat has got in seeing its hand through."""

    PLAYING = "playing"
    LAYOFF = "layoff"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


def leave_table(collector: Any, field: Any, chairs: QuerySet[Chair], using: str) -> None:
    """Empties a deleted player's chairs, and deletes the games that are nobody else's."""
    others = Chair.objects.filter(game=OuterRef("pk"), player__isnull=False).exclude(pk__in=chairs)
    games = apps.get_model("games", "Game").objects.filter(pk__in=chairs.values("game"))
    collector.collect(games.exclude(Exists(others)), fail_on_restricted=False)
    for model, seat in product(("Review", "Share"), Seat):
        theirs = {"seat": seat, "hand__game__in": chairs.filter(seat=seat).values("game")}
        collector.collect(apps.get_model("games", model).objects.filter(**theirs))
    models.SET("")(collector, Chair._meta.get_field("guest_name"), chairs, using)
    models.SET_NULL(collector, field, chairs, using)


class Chair(models.Model):
    """A player's seat, or Loretta's at a level and version. With neither, its player has left."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="chairs", db_index=False)
    seat = models.SmallIntegerField(choices=SEATS)
    player = models.ForeignKey(
        "Player", leave_table, related_name="chairs", null=True, blank=True, db_index=False
    )
    level = models.CharField(max_length=10, blank=True)
    version = models.PositiveSmallIntegerField(null=True, blank=True)

    hand_shown = models.PositiveSmallIntegerField(default=1)
    """It lags behind the game's while this player is still reading an earlier count."""
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PLAYING)
    since = models.PositiveIntegerField(default=0)
    """The game's revision when this seat came to its stage."""
    assisted = models.BooleanField(default=False)
    order = models.CharField(max_length=50, blank=True)
    """How the player arranged this hand's cards; empty while they sort themselves."""

    guest_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    """This and the rest are kept only at a table for two."""
    face = models.CharField(max_length=2, blank=True)
    """A court card."""
    has_come = models.BooleanField(default=False, db_default=False)
    """Its player has opened the table, and so been shown their cards."""
    rating_held = models.BooleanField(default=False, db_default=False)
    """The game was rated, but the opponent was too new to move this player's rating."""
    here_until = models.DateTimeField(null=True, blank=True)
    said = models.CharField(max_length=10, blank=True)
    """A phrase of table talk, until the other seat has been shown it."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_chair_a_seat"),
            models.UniqueConstraint(fields=["player", "game"], name="one_seat_a_player"),
            models.CheckConstraint(
                condition=Q(level="", version=None)
                | ~Q(level="") & Q(version__isnull=False, player=None),
                name="a_chair_holds_a_player_or_loretta",
            ),
        ]
        indexes = [
            models.Index(
                fields=["player", "game"], condition=Q(face__gt=""), name="chairs_opposite_people"
            )
        ]

    def __str__(self) -> str:
        if self.level:
            return LORETTA
        return name_at_table(self.player, self.guest_name) if self.player else FORMER_PLAYER

    @property
    def called(self) -> str:
        """The name within a sentence, on a page that marks a guest elsewhere."""
        return (self.is_guest and self.guest_name) or str(self)

    @property
    def person(self) -> Player:
        """The player, for a chair that is known to hold one."""
        if self.player is None:
            raise Player.DoesNotExist
        return self.player

    @property
    def is_guest(self) -> bool:
        return self.player is not None and self.player.user_id is None

    @property
    def is_here(self) -> bool:
        return self.here_until is not None and timezone.now() < self.here_until

    @property
    def side(self) -> Seat:
        return Seat(self.seat)

    @property
    def other(self) -> Chair:
        return self.game.seats[self.side.other]

    @property
    def loretta(self) -> Opponent | None:
        """Which Loretta sits here, if she does."""
        return Opponent(Level(self.level), self.version) if self.version else None

    @property
    def names(self) -> tuple[str, str]:
        """What this player's pages call each seat."""
        first, second = (
            YOU if chair.seat == self.seat else chair.called for chair in self.game.seats
        )
        return first, second

    @property
    def points(self) -> tuple[int, int]:
        """This seat's points, and then the other's."""
        points = self.game.score.points
        return points[self.side], points[self.side.other]

    @property
    def margin(self) -> int:
        own, others = self.points
        return own - others

    @property
    def won(self) -> bool:
        return self.game.winner == self.seat

    @property
    def terms(self) -> str:
        """The opponent, the options, and whether this player has had help."""
        other = self.other
        opponent = f"{other} at {other.level.title()}" if other.level else f"Against {other}"
        return opponent + self.conditions

    @property
    def conditions(self) -> str:
        """What follows the opponent in `terms`."""
        pace = f" · {self.game.pace.title()} pace" if self.game.pace else ""
        return self.game.setup_against("") + pace + " · assisted" * self.assisted

    def is_up_to_date(self, revision: int) -> bool:
        """Whether nothing that this seat can see has changed since that revision."""
        game = self.game
        changed = max(self.since, game.moved) if self.stage == Stage.PLAYING else self.since
        return changed <= revision <= game.revision

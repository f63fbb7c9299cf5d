"""Who sits in each seat of a game, and the game as it looks from there."""

from __future__ import annotations

from itertools import product
from typing import Any

from django.apps import apps
from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet

from engine.game import Score
from engine.loretta import Level, Opponent
from engine.seats import Seat

FORMER_PLAYER = "A former player"


class Stage(models.TextChoices):
    """How far a seat has got in seeing its hand through."""

    PLAYING = "playing"
    LAYOFF = "layoff"
    HAND_OVER = "hand-over"
    GAME_OVER = "game-over"


def leave_table(collector: Any, field: Any, chairs: QuerySet[Chair], using: str) -> None:
    """When a player is deleted, a game goes too, unless it is also someone else's."""
    others = Chair.objects.filter(game=OuterRef("pk"), player__isnull=False).exclude(pk__in=chairs)
    games = apps.get_model("games", "Game").objects.filter(pk__in=chairs.values("game"))
    collector.collect(games.exclude(Exists(others)), fail_on_restricted=False)
    for model, seat in product(("Review", "Share"), Seat):
        theirs = {"seat": seat, "hand__game__in": chairs.filter(seat=seat).values("game")}
        collector.collect(apps.get_model("games", model).objects.filter(**theirs))
    models.SET_NULL(collector, field, chairs, using)


class Chair(models.Model):
    """A player's seat, or Loretta's at a level and version. With neither, its player has left."""

    game = models.ForeignKey("Game", models.CASCADE, related_name="chairs", db_index=False)
    seat = models.SmallIntegerField(choices=[(Seat.FIRST, "First"), (Seat.SECOND, "Second")])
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

    def __str__(self) -> str:
        if self.level:
            return Seat.LORETTA.label
        return str(self.player) if self.player else FORMER_PLAYER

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
        return Seat.YOU.label, str(self.other)

    @property
    def score(self) -> Score:
        return self.game.score.seen_from(self.side)

    @property
    def margin(self) -> int:
        yours, theirs = self.score.points
        return yours - theirs

    @property
    def won(self) -> bool:
        return self.game.winner == self.seat

    @property
    def terms(self) -> str:
        """The opponent, the options, and whether this player has had help."""
        other = self.other
        opponent = f"{other} at {other.level.title()}" if other.level else f"Against {other}"
        return self.game.setup_against(opponent) + " · assisted" * self.assisted

    def is_up_to_date(self, revision: int) -> bool:
        """Whether nothing that this seat can see has changed since that revision."""
        game = self.game
        changed = max(self.since, game.moved) if self.stage == Stage.PLAYING else self.since
        return changed <= revision <= game.revision

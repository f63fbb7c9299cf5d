"""A hand is its deck and its moves. The result columns repeat what those imply, for queries."""

import secrets
import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.cards import parse_cards
from engine.deal import Deal
from engine.game import Score
from engine.rules import TARGETS, Rules
from engine.seats import Seat
from engine.showdown import Outcome
from games.models.players import Player

SEATS = [(seat.value, seat.label) for seat in Seat]


class Game(models.Model):
    class Kind(models.TextChoices):
        GAME = "game", "Game"
        PRACTICE = "practice", "Practice"
        DAILY = "daily", "Today's deal"

    class Stage(models.TextChoices):
        """How far the table has got in showing the current hand."""

        PLAYING = "playing"
        LAYOFF = "layoff"
        HAND_OVER = "hand-over"
        GAME_OVER = "game-over"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GAME)
    title = models.CharField(max_length=80, blank=True)
    level = models.CharField(max_length=10)
    loretta_version = models.CharField(max_length=40)
    oklahoma = models.BooleanField(default=False)
    big_gin = models.BooleanField(default=False)
    target = models.PositiveSmallIntegerField(default=100)
    length = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many hands, all dealt in advance; null for a game that runs to the target."""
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
    hand_number = models.PositiveSmallIntegerField(default=1)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PLAYING)
    assisted = models.BooleanField(default=False)
    hand_order = models.CharField(max_length=50, blank=True, db_default="")
    """How the player arranged the current hand; empty while it sorts itself."""

    your_points = models.PositiveSmallIntegerField(default=0)
    her_points = models.PositiveSmallIntegerField(default=0)
    your_boxes = models.PositiveSmallIntegerField(default=0)
    her_boxes = models.PositiveSmallIntegerField(default=0)
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    resigned = models.BooleanField(default=False)

    started_at = models.DateTimeField(default=timezone.now)
    played_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [models.Index(fields=["player", "-started_at"], name="games_by_player")]
        constraints = [
            models.CheckConstraint(condition=Q(target__in=TARGETS), name="game_has_a_real_target"),
            models.CheckConstraint(
                condition=Q(winner=None) | Q(finished_at__isnull=False),
                name="only_a_finished_game_is_won",
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"Game to {self.target}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def rules(self) -> Rules:
        return Rules(self.oklahoma, self.big_gin, self.target)

    @property
    def setup(self) -> str:
        """The level and the options, as a line of small print."""
        options = {"Oklahoma": self.oklahoma, "big gin": self.big_gin}
        chosen = [name for name, is_on in options.items() if is_on]
        return ", ".join([f"Loretta at {self.level.title()}", *chosen])

    @property
    def terms(self) -> str:
        """The setup, and whether the player has had help."""
        return f"{self.setup} · assisted" if self.assisted else self.setup

    @property
    def replayed(self) -> "Hand | None":
        """The source, if it is the player's own."""
        source = self.source
        return source if source and source.game.player_id == self.player_id else None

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
        """A ranked attempt under way: no Undo, Hint, Replay or Review."""
        return self.kind == Game.Kind.DAILY and self.finished_at is None and self.is_secret


def new_salt() -> str:
    return secrets.token_hex(16)


class Hand(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=155)
    dealer = models.SmallIntegerField(choices=SEATS)
    salt = models.CharField(max_length=32, default=new_salt)
    your_score = models.PositiveSmallIntegerField(default=0)
    her_score = models.PositiveSmallIntegerField(default=0)
    """With `your_score`, the score that this hand is played at."""

    outcome = models.CharField(
        max_length=10, blank=True, choices=[(item.value, item.value) for item in Outcome]
    )
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    points = models.PositiveSmallIntegerField(default=0)
    knocker_count = models.PositiveSmallIntegerField(null=True, blank=True)
    your_dealt_count = models.PositiveSmallIntegerField()
    her_dealt_count = models.PositiveSmallIntegerField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="hands_are_numbered"),
            models.CheckConstraint(
                condition=Q(outcome="", finished_at=None)
                | ~Q(outcome="") & Q(finished_at__isnull=False),
                name="a_finished_hand_has_an_outcome",
            ),
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("hand", args=[self.game_id, self.number])

    @property
    def deal(self) -> Deal:
        return Deal(parse_cards(self.deck), Seat(self.dealer))

    @property
    def original(self) -> "Hand":
        """The hand in which its player first met this deal, from either seat."""
        replayed = self.game.replayed
        return replayed.original if replayed else self

    @property
    def scores(self) -> tuple[int, int]:
        return (self.your_score, self.her_score)

    @property
    def ending(self) -> str:
        """How the hand ended, in a word or two."""
        return {"": "In play", "dead": "Dead hand"}.get(self.outcome) or self.outcome.replace(
            "-", " "
        ).capitalize()

    @property
    def margin(self) -> int:
        """Your points less hers."""
        return self.points if self.winner == Seat.YOU else -self.points


class Move(models.Model):
    """One move by either seat. Whose it is follows from the moves before it."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=10)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["hand", "number"], name="moves_are_numbered")
        ]

    def __str__(self) -> str:
        return self.text


def new_token() -> str:
    return secrets.token_hex(16)


class Share(models.Model):
    """A link that lets friends play a finished hand's deal.

    Deleting it revokes the link. Results hang on `Game.source`, and so outlast it.
    """

    hand = models.OneToOneField(Hand, models.CASCADE)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Link to {self.hand}"

    def get_absolute_url(self) -> str:
        return reverse("shared-deal", args=[self.token])

"""A hand is its deck and its moves. The result columns repeat what those imply, for queries."""

import secrets
import uuid
from functools import cached_property
from typing import Any

from django.db import models, transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.cards import parse_cards
from engine.deal import Deal
from engine.game import Score
from engine.loretta import Opponent
from engine.rules import TARGETS, Rules
from engine.seats import Seat
from engine.showdown import Outcome
from games.models import modes
from games.models.chairs import Chair, Stage
from games.models.modes import Aid, Mode

SEATS = [(seat.value, seat.label) for seat in Seat]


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

    Stage = Stage

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GAME)
    title = models.CharField(max_length=80, blank=True)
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
    moved = models.PositiveIntegerField(default=0)
    """The revision at which a card last moved."""
    hand_number = models.PositiveSmallIntegerField(default=1)

    your_points = models.PositiveSmallIntegerField(default=0)
    her_points = models.PositiveSmallIntegerField(default=0)
    your_boxes = models.PositiveSmallIntegerField(default=0)
    her_boxes = models.PositiveSmallIntegerField(default=0)
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    resigned = models.BooleanField(default=False)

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
        ]

    def __str__(self) -> str:
        return self.title or f"Game to {self.target}"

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
        return reverse("table", args=[self.pk])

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


def _first_seats(rows: Any) -> Any:
    """Like a one-to-one relation, it raises what both `hasattr` and `except DoesNotExist` catch."""
    for row in rows:
        if row.seat == Seat.FIRST:
            return row
    raise type("NoneStored", (rows.model.DoesNotExist, AttributeError), {})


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

    def scores_for(self, seat: Seat) -> tuple[int, int]:
        """That seat's first."""
        return self.scores[seat], self.scores[seat.other]

    @property
    def ending(self) -> str:
        """How the hand ended, in a word or two."""
        return {"": "In play", "dead": "Dead hand"}.get(self.outcome) or self.outcome.replace(
            "-", " "
        ).capitalize()

    @property
    def margin(self) -> int:
        return self.margin_for(Seat.FIRST)

    def margin_for(self, seat: Seat) -> int:
        """That seat's points less the other's."""
        return self.points if self.winner == seat else -self.points

    def winner_for(self, seat: Seat) -> Seat | None:
        """YOU if that seat won."""
        return None if self.winner is None else Seat(self.winner).seen_from(seat)

    @property
    def share(self) -> Any:
        """The first seat's."""
        return _first_seats(self.shares.all())

    @property
    def review(self) -> Any:
        """The first seat's."""
        return _first_seats(self.reviews.all())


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

    hand = models.ForeignKey(
        Hand, models.CASCADE, related_name="shares", related_query_name="share", db_index=False
    )
    seat = models.SmallIntegerField(default=Seat.FIRST.value)
    """Whose link it is. Friends play that seat's cards."""
    token = models.CharField(max_length=32, unique=True, default=new_token)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "seat"], name="one_link_a_seat")]

    def __str__(self) -> str:
        return f"Link to {self.hand}"

    def get_absolute_url(self) -> str:
        return reverse("shared-deal", args=[self.token])

    @property
    def chair(self) -> Chair:
        return self.hand.game.seats[self.seat]

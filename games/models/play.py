"""A hand is its deck and its moves. The result columns repeat what those imply, for queries."""

import secrets

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from engine.cards import parse_cards
from engine.deal import Deal
from engine.seats import Seat
from engine.showdown import Outcome
from games.models.chairs import SEATS, Chair
from games.models.game import Game


def new_salt() -> str:
    return secrets.token_hex(16)


class Hand(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=155)
    dealer = models.SmallIntegerField(choices=SEATS)
    salt = models.CharField(max_length=32, default=new_salt)
    first_score = models.PositiveSmallIntegerField(default=0)
    second_score = models.PositiveSmallIntegerField(default=0)
    """With `first_score`, the score that this hand is played at."""

    outcome = models.CharField(
        max_length=10, blank=True, choices=[(item.value, item.value) for item in Outcome]
    )
    winner = models.SmallIntegerField(choices=SEATS, null=True, blank=True)
    points = models.PositiveSmallIntegerField(default=0)
    knocker_count = models.PositiveSmallIntegerField(null=True, blank=True)
    first_dealt_count = models.PositiveSmallIntegerField()
    second_dealt_count = models.PositiveSmallIntegerField()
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
        indexes = [
            models.Index(
                fields=["-finished_at"], condition=Q(finished_at__isnull=False), name="latest_hands"
            )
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
        return (self.first_score, self.second_score)

    def scores_for(self, seat: Seat) -> tuple[int, int]:
        """The scores as they would be if that seat sat first."""
        return self.scores[seat], self.scores[seat.other]

    @property
    def ending(self) -> str:
        """How the hand ended, in a word or two."""
        return {"": "In play", "dead": "Dead hand"}.get(self.outcome) or self.outcome.replace(
            "-", " "
        ).capitalize()

    def margin_for(self, seat: Seat) -> int:
        """That seat's points less the other's."""
        return self.points if self.winner == seat else -self.points

    @property
    def solo_margin(self) -> int:
        """The player's margin in a hand against Loretta, who always sits second."""
        return self.margin_for(Seat.FIRST)

    @property
    def winning_seat(self) -> Seat | None:
        return None if self.winner is None else Seat(self.winner)


class StoredMove(models.Model):
    """One move by either seat. Whose it is follows from the moves before it."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField()
    text = models.CharField(max_length=10)

    class Meta:
        db_table = "games_move"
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
    seat = models.SmallIntegerField(choices=SEATS)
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

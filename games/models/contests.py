"""Fixed hands that a field plays for a rank. Attempts are the truth; boards are made from them."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from engine.cards import parse_cards
from engine.deal import Deal
from engine.loretta import Level, Opponent
from engine.seats import Seat
from games.models.game import Game
from games.models.players import Player


def dealer_of(number: int) -> Seat:
    """Says who deals a contest's hand: Loretta the first, and every other one after it."""
    return Seat.SECOND if number % 2 else Seat.FIRST


class Contest(models.Model):
    """The hands, the opponent and the hours that a day or an event has."""

    seed = models.CharField(max_length=64)
    decks = models.JSONField()
    level = models.CharField(max_length=10, default=Level.EXPERT.value)
    version = models.PositiveSmallIntegerField(default=1)
    """With `level`, the Loretta that every attempt meets, whatever is installed meanwhile."""
    par = models.JSONField(null=True, blank=True)
    """Master's points less that opponent's in each hand; null until they have been played."""
    par_version = models.PositiveSmallIntegerField(null=True, blank=True)
    """The Master who made par. Null where it was stored before this was."""
    level_scores = models.JSONField(null=True, blank=True)
    """What each lower level scores from the entrants' seat; null until they have been played."""
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    """Until then an attempt can be finished for a rank, and so the cards are secret."""
    closed_at = models.DateTimeField(null=True, blank=True)
    """When the standings were frozen."""

    class Meta:
        indexes = [
            models.Index(
                fields=["closes_at"], condition=Q(closed_at=None), name="contests_to_close"
            )
        ]

    def __str__(self) -> str:
        return f"Contest {self.pk}"

    @property
    def opponent(self) -> Opponent:
        return Opponent(Level(self.level), self.version)

    @property
    def deals(self) -> list[Deal]:
        return [Deal(parse_cards(deck), dealer_of(n)) for n, deck in enumerate(self.decks, start=1)]

    @property
    def is_open(self) -> bool:
        return self.opens_at <= timezone.now() < self.closes_at

    @property
    def is_over(self) -> bool:
        return self.closes_at <= timezone.now()

    @property
    def length(self) -> int:
        return len(self.decks)


class Attempt(models.Model):
    """A player's one game in a contest, and its score."""

    contest = models.ForeignKey(Contest, models.PROTECT, related_name="attempts")
    day = models.ForeignKey(
        "Day", models.PROTECT, related_name="+", to_field="date", null=True, blank=True
    )
    """The contest's date if it is a Today's deal, so that the calendar's queries need no join."""
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE)
    score = models.SmallIntegerField(null=True, blank=True)
    """Set if every hand was finished before the contest closed."""
    margins = models.JSONField(default=list, blank=True)
    ranked = models.BooleanField(default=False)
    """It had both a score and an account while its contest was open."""
    hidden = models.BooleanField("hidden by staff", default=False)
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    """Its player left the club while its event was open, and has not come back."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "contest"], name="one_attempt_each"),
            models.CheckConstraint(
                condition=Q(ranked=False) | Q(score__isnull=False), name="only_a_score_is_ranked"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.day_id or self.contest}"

    @property
    def counts(self) -> bool:
        return self.ranked and not self.hidden and not self.withdrawn_at


class BoardKind(models.TextChoices):
    """What a board ranks."""

    CONTEST = "contest"
    CLUB = "club"
    DAY = "day"
    WEEK = "week"
    ALL_TIME = "all"
    CLOSED_DAYS = "closed"
    """Never shown. It spares each ranking of all time from adding up every past day."""


class Board(models.Model):
    """Stored standings, which `contests.boards.refresh` keeps up to date."""

    kind = models.CharField(max_length=10, choices=BoardKind, default=BoardKind.CONTEST)
    contest = models.OneToOneField(Contest, models.CASCADE, null=True, blank=True)
    """Whose field it ranks. The other boards add such boards up."""
    date = models.DateField(null=True, blank=True)
    """The day, or the week's Monday."""
    size = models.PositiveIntegerField(default=0)
    par = models.IntegerField(default=0)
    par_credit = models.BigIntegerField(default=0)
    """With `par`, the score and credit that Master would have on this board."""
    scores = models.JSONField(default=list)
    """A day's [score, players] pairs, to place any score without counting rows."""
    hand_means = models.JSONField(default=list)
    stamp = models.TextField(blank=True)
    """Stands for what it was ranked from, to tell whether it is out of date."""
    revision = models.PositiveIntegerField(default=0)
    """Rises each time that it is ranked, so that the boards which add it up can tell."""
    is_final = models.BooleanField(default=False)
    """Its time is over, so it is not ranked again. A deleted account leaves a gap."""
    checked_at = models.DateTimeField(default=timezone.now)
    """When it was last ranked or, if it is large, found to be up to date."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "date"], name="one_board_each")]

    def __str__(self) -> str:
        return f"{self.kind} {self.date or self.contest_id}"


class Standing(models.Model):
    """A player's place on a board. Any page of them is one short range of the primary key."""

    pk = models.CompositePrimaryKey("board", "position")
    # Checking two foreign keys for each row would double the time that ranking takes.
    board = models.ForeignKey(
        Board, models.CASCADE, "standings", db_index=False, db_constraint=False
    )
    player = models.ForeignKey(Player, models.CASCADE, db_index=False, db_constraint=False)
    position = models.PositiveIntegerField()
    rank = models.PositiveIntegerField()
    score = models.IntegerField()
    """Points on a day's board; on the others, `credit` in whole tenths of a percentile."""
    permille = models.PositiveSmallIntegerField()
    """The percentile, in whole tenths, for showing."""
    credit = models.BigIntegerField(default=0)
    """What is added up: the percentile out of `ranking.WHOLE`, or a sum of those."""
    days = models.PositiveIntegerField()

    class Meta:
        indexes = [models.Index(fields=["player", "board"], name="standings_by_player")]

    def __str__(self) -> str:
        return f"{self.rank}. {self.player}"

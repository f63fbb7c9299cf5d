"""What players do about a stranger: block them, or report them to the staff."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.clubs import TITLE_LENGTH, Club, Event
from games.models.players import NAME_LENGTH, Player, name_at_table
from games.models.tournaments import Tournament

Titled = Club | Event | Tournament
"""What players make and give a name to."""
Reportable = Player | Titled


class Block(models.Model):
    """Keeps one player from another, who is never told."""

    player = models.ForeignKey(Player, models.CASCADE, "blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, "blocked_by")
    guest_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    """What a blocked guest was called."""
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="blocked_once")]

    def __str__(self) -> str:
        return name_at_table(self.blocked, self.guest_name)


def has_blocked(player_id: int | None, other_id: int | None) -> bool:
    return Block.objects.filter(player=player_id or 0, blocked=other_id or 0).exists()


class Complaint(models.TextChoices):
    OFFENSIVE = "offensive", "An offensive name"
    IMPOSTOR = "impostor", "Passing for somebody else"
    ADVERTISING = "advertising", "Advertising"
    PESTERING = "pestering", "Pestering or stalling"
    CHEATING = "cheating", "Cheating"


class Ruling(models.TextChoices):
    DISMISSED = "dismissed"
    RENAMED = "renamed"
    CLEARED = "cleared", "Note cleared"
    CLOSED = "closed"


class Report(models.Model):
    """A complaint about one player, club, event or tournament. It waits for the staff's ruling."""

    reporter = models.ForeignKey(Player, models.SET_NULL, "reports_made", null=True, blank=True)
    player = models.ForeignKey(Player, models.CASCADE, "reports", null=True, blank=True)
    club = models.ForeignKey(Club, models.CASCADE, "reports", null=True, blank=True)
    event = models.ForeignKey(Event, models.CASCADE, "reports", null=True, blank=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, "reports", null=True, blank=True)
    subject = models.CharField(max_length=64, db_index=True)
    """The same for all the reports about one thing, which are judged together."""
    name = models.CharField(max_length=max(NAME_LENGTH, TITLE_LENGTH))
    """As the reporter saw it."""
    reason = models.CharField(max_length=20, choices=Complaint)
    made_at = models.DateTimeField(default=timezone.now)
    ruling = models.CharField(max_length=10, choices=Ruling, blank=True)
    ruled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "subject"], condition=Q(ruling=""), name="one_report_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"Report of {self.name}"

    @property
    def about(self) -> Reportable:
        about = self.player or self.club or self.event or self.tournament
        assert about is not None
        return about


def subject_of(about: models.Model) -> str:
    return f"{about._meta.model_name}-{about.pk}"


def club_of(named: Titled) -> Club | None:
    return named if isinstance(named, Club) else named.club

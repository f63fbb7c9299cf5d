"""What a player is told, and where they can be reached."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.chairs import FORMER_PLAYER
from games.models.play import new_token
from games.models.players import NAME_LENGTH, Player, name_at_table


class Topic(models.TextChoices):
    """The kinds of notice. A player can turn each one off."""

    TURN = "turn", "It is your turn"
    TIME = "time", "Time is called on you"
    END = "end", "A game ends"
    OFFER = "offer", "A challenge or a rematch, and its answer"
    SEEK = "seek", "Your seek is taken"
    DEAL = "deal", "A friend plays your deal"
    CLUB = "club", "Your place in a club changes"
    EVENT = "event", "An event or a round opens"
    STAFF = "staff", "The site’s staff act"


class Channel(models.TextChoices):
    """The ways of telling, in the order in which they are tried."""

    PAGE = "page"
    PUSH = "push"
    MAIL = "mail"


class Notice(models.Model):
    # A move sends notices, and must neither wait for a player nor fail if one has just gone.
    player = models.ForeignKey(
        Player, models.CASCADE, "notices", db_index=False, db_constraint=False
    )
    subject = models.CharField(max_length=64)
    """What it is about, such as a game. A later notice about the same thing replaces it."""
    topic = models.CharField(max_length=10, choices=Topic)
    text = models.CharField(max_length=200)
    """`{who}` stands for the sender, whose name may change."""
    address = models.CharField(max_length=200)
    sender = models.ForeignKey(
        Player, models.SET_NULL, "sent_notices", null=True, blank=True, db_constraint=False
    )
    guest_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    face = models.CharField(max_length=2, blank=True)

    sent_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now, db_index=True)
    """Open pages are told of whatever has changed lately."""
    expires_at = models.DateTimeField()
    """When it stops being true. Withdrawing a notice brings this forward."""
    is_read = models.BooleanField(default=False)

    is_urgent = models.BooleanField(default=False)
    """It would be out of date before a mail was read."""
    channel = models.CharField(max_length=4, choices=Channel, default=Channel.PUSH)
    due_at = models.DateTimeField(null=True, blank=True)
    """When `channel` is next tried. Null once the player has been told, or cannot be."""
    failures = models.PositiveSmallIntegerField(default=0)
    mailed_at = models.DateTimeField(null=True, blank=True)
    """When its subject was last mailed about."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "subject"], name="one_notice_a_subject")
        ]
        indexes = [
            models.Index(fields=["player", "-sent_at"], name="latest_notices"),
            models.Index(fields=["player"], condition=Q(is_read=False), name="unread_notices"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="due_notices"),
        ]

    def __str__(self) -> str:
        return self.text.replace("{who}", self.who, 1)

    @property
    def who(self) -> str:
        return name_at_table(self.sender, self.guest_name) if self.sender else FORMER_PLAYER


class PushSubscription(models.Model):
    """A browser's address at its push service, and the keys that only that browser can read by."""

    player = models.ForeignKey(Player, models.CASCADE, "subscriptions")
    endpoint = models.CharField(max_length=1000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=50)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Push to {self.player}"


class MailWish(models.Model):
    """A player's wish to be mailed the notices that have reached them no other way."""

    player = models.OneToOneField(
        Player, models.CASCADE, related_name="mail_wish", primary_key=True
    )
    only_turns = models.BooleanField(default=True)
    site = models.CharField(max_length=300)
    """Where the mail's links lead, if GIN_SITE_URL is unset. No request is at hand for a mail."""
    token = models.CharField(max_length=32, unique=True, default=new_token)
    """For the link that stops them."""

    def __str__(self) -> str:
        return f"Mails to {self.player}"

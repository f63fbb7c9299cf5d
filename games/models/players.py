"""Who plays. Every visitor who plays is a Player; one who has signed up also has a User."""

import unicodedata
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

if TYPE_CHECKING:
    from games.models import Chair, Game

NAME_LENGTH = 30
RESERVED_NAMES = ("loretta", "par", "you", "guest")
_NAME_PUNCTUATION = " .-_'’"
# Letters and marks that draw nothing, with which two names could look the same.
_BLANKS = {0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10)}
# Cyrillic and Greek letters that pass for the Latin ones in the reserved names.
_LOOKALIKES = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0442\u0443\u03b1\u03b5\u03bf\u03c1\u03c4", "aeoptyaeopt"
)


def name_key(name: str) -> str:
    """The form in which names are compared: one for all cases and Unicode spellings."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


def validate_name(name: str) -> None:
    if not all(map(_may_be_in_a_name, name)) or not any(map(str.isalnum, name)):
        raise ValidationError("A name is made of letters and digits, with spaces or . - _ '")
    if "".join(filter(str.isalnum, name_key(name))).translate(_LOOKALIKES) in RESERVED_NAMES:
        raise ValidationError("That name is reserved for the table. Please choose another.")


def _may_be_in_a_name(char: str) -> bool:
    is_writing = unicodedata.category(char)[0] in "LMN" and ord(char) not in _BLANKS
    return is_writing or char in _NAME_PUNCTUATION


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))


class User(AbstractUser):
    username = models.CharField(
        "name", max_length=NAME_LENGTH, unique=True, validators=[validate_name]
    )
    name_key = models.TextField(unique=True, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[Users] = Users()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(name_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": "That name is taken."})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


class Player(models.Model):
    user = models.OneToOneField(User, null=True, blank=True, on_delete=models.CASCADE)
    settings = models.JSONField(default=dict, blank=True)
    """Only the table settings that this player has changed."""
    listed = models.BooleanField("on the public leaderboards", default=True)
    takes_challenges = models.BooleanField(default=True, db_default=True)
    seen_at = models.DateTimeField(default=timezone.now)
    games: "models.ManyToManyField[Game, Chair]" = models.ManyToManyField(
        "Game", through="Chair", related_name="players", related_query_name="player"
    )

    def __str__(self) -> str:
        return self.user.username if self.user else "Guest"


def name_at_table(player: Player, guest_name: str) -> str:
    """No name may hold a bracket, so a guest cannot pass for an account, nor the other way."""
    return f"{guest_name} (guest)" if guest_name and not player.user_id else str(player)

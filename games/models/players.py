"""Who plays. Every visitor who plays is a Player; one who has signed up also has a User."""

import unicodedata
from collections.abc import Collection
from datetime import timedelta
from typing import TYPE_CHECKING, Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from games.models.likeness import JOINERS, SELECTORS, likeness

if TYPE_CHECKING:
    from games.models import Chair, Game

NAME_LENGTH = 30
NAME_HELD = timedelta(days=90)
"""For this long, nobody else can take an account's old name."""
RESERVED_NAMES = ("loretta", "par", "you", "guest", "a former player", "a closed account")
CLOSED_ACCOUNT = "A closed account"
_NAME_PUNCTUATION = " .-_'’"
# Letters and marks that draw nothing, with which two names could look the same.
_BLANKS = {
    *(0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x3164, 0xFFA0, 0x13441, 0x13442),
    *range(0xFE00, 0xFE10),
}
# Longer than any name or address, and short enough to normalise: that is quadratic in accents.
_MAX_LOGIN_LENGTH = 300


def name_key(name: str) -> str:
    """The form in which names are compared: one for all cases and Unicode spellings."""
    if len(name) > _MAX_LOGIN_LENGTH:
        return name[:_MAX_LOGIN_LENGTH]
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(folded.split())


def validate_name(name: str) -> None:
    if len(name) > _MAX_LOGIN_LENGTH:
        raise ValidationError(f"A name has at most {NAME_LENGTH} characters.")
    is_writing = all(map(_may_be_in_a_name, name, f" {name}"))
    if not is_writing or not has_visible_letter(name):
        raise ValidationError("A name is made of letters and digits, with spaces or . - _ '")
    if {_letters(name), _letters(name_key(name))} & set(map(_letters, RESERVED_NAMES)):
        raise ValidationError("That name is reserved for the table. Please choose another.")


def has_visible_letter(text: str) -> bool:
    """Whether it has a letter or digit that draws something."""
    return any(char.isalnum() and ord(char) not in _BLANKS for char in text)


def _may_be_in_a_name(char: str, before: str) -> bool:
    if char in JOINERS or ord(char) in SELECTORS:
        # Persian, Indic, Mongolian and Japanese names need them. Latin ones never do.
        is_latin = unicodedata.name(before, "").startswith(("LATIN", "COMBINING"))
        return unicodedata.category(before)[0] in "LM" and not is_latin
    is_writing = unicodedata.category(char)[0] in "LMN" and ord(char) not in _BLANKS
    return is_writing or char in _NAME_PUNCTUATION


def _letters(name: str) -> str:
    """Accents count: Pär is a real name."""
    return likeness("".join(char for char in name if char not in _NAME_PUNCTUATION))


class Users(UserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=name_key(username or ""))


class User(AbstractUser):
    username = models.CharField(
        "name", max_length=NAME_LENGTH, unique=True, validators=[validate_name]
    )
    name_key = models.TextField(unique=True, editable=False)
    likeness = models.TextField(unique=True, editable=False, null=True, blank=True)
    """Null for a name that looked like an older one before that was refused."""
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[Users] = Users()

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._is_newly_named:
            self.name_key, self.likeness = name_key(self.username), likeness(self.username)
        super().save(*args, **kwargs)

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        """Validates the fields, but lets a name that was once allowed stay."""
        super().clean_fields([*(exclude or ()), *([] if self._is_newly_named else ["username"])])

    def clean(self) -> None:
        if len(self.username) > NAME_LENGTH:
            return
        super().clean()
        if self._is_newly_named and (reason := why_taken(self.username, self.pk)):
            raise ValidationError({"username": reason})

    @property
    def _is_newly_named(self) -> bool:
        return self._state.adding or self.name_key != name_key(self.username)

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username


def why_taken(name: str, by_other_than: int | None = None) -> str:
    """Why a name cannot be had, if another account has it or lately had it."""
    user_id, alike = by_other_than or 0, [likeness(name), likeness(name_key(name))]
    held = FormerName.objects.filter(changed_at__gt=timezone.now() - NAME_HELD)
    for others in (User.objects.exclude(pk=user_id), held.exclude(player__user=user_id)):
        if others.filter(name_key=name_key(name)).exists():
            return "That name is taken."
        if others.filter(likeness__in=alike).exists():
            return "That name looks too much like another player's. Please choose another."
    return ""


FACES = [rank + suit for rank in "QKJ" for suit in "HSDC"]


class Player(models.Model):
    user = models.OneToOneField(User, null=True, blank=True, on_delete=models.CASCADE)
    settings = models.JSONField(default=dict, blank=True)
    """Only the table settings that this player has changed."""
    listed = models.BooleanField("on the public leaderboards", default=True)
    takes_challenges = models.BooleanField(default=True, db_default=True)
    face = models.CharField(max_length=2, blank=True, default="", db_default="")
    """The court card that they have picked to stand for them."""
    muted = models.JSONField(default=list, blank=True)
    """The topics and channels of notices that this player has turned off."""
    seen_at = models.DateTimeField(default=timezone.now)
    games: "models.ManyToManyField[Game, Chair]" = models.ManyToManyField(
        "Game", through="Chair", related_name="players", related_query_name="player"
    )

    def __str__(self) -> str:
        return shown_name(self.user.username, self.user.is_active) if self.user else "Guest"

    @property
    def shown_face(self) -> str:
        """The face that they picked. Until then an account is dealt one, so that lists vary."""
        return self.face or (FACES[self.pk % len(FACES)] if self.user_id else "")

    @property
    def is_public(self) -> bool:
        """Whether anyone may see their name, page and ranked hands. `PUBLIC` selects the same."""
        return self.listed and self.user is not None and self.user.is_active


PUBLIC = models.Q(listed=True, user__is_active=True)


class FormerName(models.Model):
    """A name that an account has given up, or that staff have taken from it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="former_names")
    name = models.CharField(max_length=NAME_LENGTH)
    name_key = models.TextField(db_index=True)
    likeness = models.TextField(db_index=True)
    by_staff = models.BooleanField(default=False)
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name


class GuestLink(models.Model):
    """A link that lets another browser become this guest. It works once, and briefly."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="link", primary_key=True)
    token = models.CharField(max_length=32, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link to {self.player}"


def shown_name(username: str, is_active: bool) -> str:
    """Gives the name for pages, withholding that of an account which staff have closed."""
    return username if is_active else CLOSED_ACCOUNT


def name_at_table(player: Player, guest_name: str) -> str:
    """Gives a player's name, with a guest marked by brackets, which no name may hold."""
    return f"{guest_name} (guest)" if guest_name and not player.user_id else str(player)

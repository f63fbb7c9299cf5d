"""For staff: find a player or a game, and see what happened. Play itself cannot be edited."""

from typing import Any, TypeVar

import django_stubs_ext
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.db import transaction
from django.db.models import Count, Exists, F, Model, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from engine.seats import Seat
from games.contests import services as contests
from games.contests.clubs import members, tables
from games.contests.daily import upkeep
from games.contests.daily.queries import TODAYS_DEAL
from games.models import Attempt, Chair, Day, Game, Hand, Player, Share, User
from games.people.accounts.services import before_delete, wind_down
from games.table.game_kind import Aid, aids_in
from games.table.pov import pov_at
from games.table.records import record_of

# Lets the admin classes take the type arguments that their stubs ask for.
django_stubs_ext.monkeypatch()
admin.site.site_header = admin.site.site_title = "Gin Rummy"

M = TypeVar("M", bound=Model)


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class OnTheBoards(admin.ModelAdmin[M]):
    """An admin page whose deletions change the leaderboards, which staff then see at once."""

    def take_off(self, rows: QuerySet[M]) -> None:
        raise NotImplementedError

    def delete_model(self, request: HttpRequest, obj: M) -> None:
        self.delete_queryset(request, self.get_queryset(request).filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        with transaction.atomic():
            self.take_off(queryset)
            queryset.delete()
        _refresh_boards()


class OfPlayers(OnTheBoards[M]):
    """An admin page that deletes players, ending their games before the long transaction."""

    def players_in(self, rows: QuerySet[M]) -> QuerySet[Player]:
        raise NotImplementedError

    def take_off(self, rows: QuerySet[M]) -> None:
        for player in self.players_in(rows).order_by("pk"):
            before_delete(player)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        row = self.get_object(request, object_id) if request.POST else None
        if row and self.has_delete_permission(request, row):
            _, _, lacking, protected = self.get_deleted_objects([row], request)
            if not (lacking or protected):
                self._wind_down(self.get_queryset(request).filter(pk=row.pk))
        return super().delete_view(request, object_id, extra_context)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[M]) -> None:
        self._wind_down(queryset)
        super().delete_queryset(request, queryset)

    def _wind_down(self, rows: QuerySet[M]) -> None:
        for player in self.players_in(rows):
            wind_down(player)


@admin.register(User)
class UserAdmin(OfPlayers[User], auth_admin.UserAdmin[User]):
    list_display = ["username", "email", "date_joined", "last_login", "is_active", "is_staff"]
    search_fields = ["username", "name_key", "email"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email"]}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        for player in Player.objects.filter(user=obj, user__is_active=False):
            members.step_down(player)

    def players_in(self, rows: QuerySet[User]) -> QuerySet[Player]:
        return Player.objects.filter(user__in=rows)


@admin.register(Player)
class PlayerAdmin(OfPlayers[Player]):
    list_display = ["name", "id", "game_count", "listed", "seen_at"]
    list_filter = [("user", admin.EmptyFieldListFilter), "listed"]
    list_select_related = ["user"]
    readonly_fields = ["user", "settings", "seen_at"]
    search_fields = ["user__username"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).annotate(game_count=Count("games"))

    @admin.display(description="Player")
    def name(self, player: Player) -> str:
        """The account's own name, which other pages withhold once it is closed."""
        return player.user.username if player.user else str(player)

    @admin.display(description="Games", ordering="game_count")
    def game_count(self, player: Any) -> int:
        return int(player.game_count)

    def players_in(self, rows: QuerySet[Player]) -> QuerySet[Player]:
        return rows


class ChairInline(ReadOnly, admin.TabularInline[Chair, Game]):
    model = Chair
    can_delete = False
    # Not the order of the cards, which would show them.
    fields = readonly_fields = ("seat", "player", "level", "version", "stage", "assisted")


class HandInline(ReadOnly, admin.TabularInline[Hand, Game]):
    model = Hand
    can_delete = False
    fields = readonly_fields = ("number", "outcome", "winner", "points", "record")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Hand]:
        return super().get_queryset(request).filter(number__lte=F("game__hand_number"))

    def record(self, hand: Hand) -> str:
        # Staff play too, so they see no more of a live deck than its player does.
        if hand.game.is_secret:
            return "Secret until its day or event closes."
        if not hand.outcome and Aid.RECORD not in aids_in(hand.game):
            return "Secret until the hand is over."
        return format_html("<pre>{}</pre>", record_of(pov_at(hand, Seat.FIRST)))


@admin.register(Game)
class GameAdmin(ReadOnly, OnTheBoards[Game]):
    list_display = ["id", "seated", "kind", "first_points", "second_points", "winner", "played_at"]
    list_filter = [
        "kind",
        "chairs__level",
        "chairs__version",
        "chairs__assisted",
        "oklahoma",
        "big_gin",
    ]
    search_fields = ["player__user__username", "id"]
    ordering = ["-played_at"]
    show_full_result_count = False
    inlines = [ChairInline, HandInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).prefetch_related("chairs__player__user")

    def seated(self, game: Game) -> str:
        return " and ".join(str(chair.loretta or chair) for chair in game.seats)

    def take_off(self, rows: QuerySet[Game]) -> None:
        _mark_hidden(Attempt.objects.filter(game__in=rows), True)


@admin.register(Share)
class ShareAdmin(ReadOnly, admin.ModelAdmin[Share]):
    list_display = ["token", "chair", "created_at"]
    search_fields = ["token", "hand__game__player__user__username"]


@admin.register(Day)
class DayAdmin(ReadOnly, admin.ModelAdmin[Day]):
    """Shows days without the seed and decks, which would give staff the coming days' cards."""

    list_display = fields = ("date", "closed_at")
    ordering = ["-date"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Attempt)
class AttemptAdmin(OnTheBoards[Attempt]):
    list_display = ["day", "player", "score", "ranked", "hidden", "as_guest"]
    list_filter = ["ranked", "hidden"]
    list_select_related = ["day", "player__user"]
    readonly_fields = ["day", "player", "game", "score", "margins", "ranked", "hidden", "as_guest"]
    search_fields = ["player__user__username"]
    ordering = ["-day", "-score"]
    actions = ["hide", "show"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        others = Game.objects.filter(
            kind=TODAYS_DEAL, player=OuterRef("player"), day=OuterRef("day"), attempt=None
        )
        return super().get_queryset(request).annotate(as_guest=Exists(others))

    @admin.display(description="Also played that day as a guest", ordering="as_guest")
    def as_guest(self, attempt: Any) -> str:
        return "Yes" if attempt.as_guest else "No"

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return super().get_deleted_objects([attempt.game for attempt in objs], request)

    def take_off(self, rows: QuerySet[Attempt]) -> None:
        games = list(rows.values_list("game", flat=True))
        _mark_hidden(rows, True)
        # Left without its attempt, the game would pass for one played as a guest.
        Game.objects.filter(pk__in=games).delete()

    @admin.action(description="Hide from the leaderboards", permissions=["change"])
    def hide(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        _set_hidden(attempts, True)

    @admin.action(description="Put back on the leaderboards", permissions=["change"])
    def show(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        _set_hidden(attempts, False)


def _set_hidden(attempts: QuerySet[Attempt], hidden: bool) -> None:
    _mark_hidden(attempts, hidden)
    _refresh_boards()


@transaction.atomic
def _mark_hidden(attempts: QuerySet[Attempt], hidden: bool) -> None:
    # By id, since the admin's own filter may be on the column that changes.
    ids = list(attempts.exclude(hidden=hidden).values_list("pk", flat=True))
    changing = Attempt.objects.filter(pk__in=ids)
    changing.update(hidden=hidden)
    tables.rank_again(changing)
    contests.reopen_fields(changing)
    upkeep.reopen_weeks(changing)


def _refresh_boards() -> None:
    contests.refresh_reopened()
    upkeep.refresh_boards()

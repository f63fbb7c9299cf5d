"""Games and results, for staff. They can see what happened, and hide or delete it, but not edit."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from engine.seats import Seat
from games.admin.base import OnTheBoards, ReadOnly, refresh_boards
from games.contests import services as contests
from games.contests.clubs import standings
from games.contests.daily import upkeep
from games.contests.daily.queries import TODAYS_DEAL
from games.models import Attempt, Chair, Day, Game, Hand, Share
from games.moderation import staff
from games.table.game_kind import Aid, aids_in
from games.table.pov import pov_at
from games.table.records import record_of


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
        _tell_of_deletion(rows)


@admin.register(Share)
class ShareAdmin(ReadOnly, admin.ModelAdmin[Share]):
    list_display = ["token", "chair", "created_at"]
    search_fields = ["token", "hand__game__player__user__username"]

    def delete_model(self, request: HttpRequest, obj: Share) -> None:
        self.delete_queryset(request, Share.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Share]) -> None:
        for link in queryset:
            text = "The staff have closed your link to a deal"
            staff.tell(link.chair.person.pk, f"link-{link.pk}", text, link.hand.get_absolute_url())
        queryset.delete()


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
        games = Game.objects.filter(pk__in=list(rows.values_list("game", flat=True)))
        _mark_hidden(rows, True)
        _tell_of_deletion(games)
        # Left without its attempt, the game would pass for one played as a guest.
        games.delete()

    @admin.action(description="Hide from the leaderboards", permissions=["change"])
    def hide(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self._set_hidden(request, attempts, hidden=True)

    @admin.action(description="Put back on the leaderboards", permissions=["change"])
    def show(self, request: HttpRequest, attempts: QuerySet[Attempt]) -> None:
        self._set_hidden(request, attempts, hidden=False)

    def _set_hidden(self, request: HttpRequest, rows: QuerySet[Attempt], *, hidden: bool) -> None:
        done = "hidden" if hidden else "put back"
        with transaction.atomic():
            changing = list(rows.exclude(hidden=hidden).prefetch_related("game"))
            _mark_hidden(rows, hidden)
            for attempt in changing:
                self.log_change(request, attempt, f"{done.capitalize()}.")
                text = f"The staff have {done} your entry in {attempt.game}"
                address = reverse("past-game", args=[attempt.game_id])
                staff.tell(attempt.player_id, f"entry-{attempt.pk}", text, address)
        refresh_boards()


@transaction.atomic
def _mark_hidden(attempts: QuerySet[Attempt], hidden: bool) -> None:
    # By id, since the admin's own filter may be on the column that changes.
    ids = list(attempts.exclude(hidden=hidden).values_list("pk", flat=True))
    changing = Attempt.objects.filter(pk__in=ids)
    changing.update(hidden=hidden)
    standings.rank_again(changing)
    contests.reopen_fields(changing)
    upkeep.reopen_weeks(changing)


def _tell_of_deletion(games: Iterable[Game]) -> None:
    for game in games:
        players = [chair.player_id for chair in game.seats if chair.player_id]
        text = f"The staff have deleted a game of yours: {game}"
        staff.tell(players, str(game.pk), text, reverse("history"))

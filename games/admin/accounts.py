"""Accounts and players, for staff."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse

from games.admin.base import M, OnTheBoards
from games.models import Player, User
from games.moderation import staff
from games.people.accounts.alerts import tell_of_staff
from games.people.accounts.services import before_delete, wind_down

_SETTINGS = {
    "email": "e-mail address",
    **dict.fromkeys(("is_staff", "is_superuser", "groups"), "permissions"),
}


class OfPlayers(OnTheBoards[M]):
    """An admin page that deletes players, ending their games before the long transaction."""

    def players_in(self, rows: QuerySet[M]) -> QuerySet[Player]:
        raise NotImplementedError

    def take_off(self, rows: QuerySet[M]) -> None:
        for player in self.players_in(rows).order_by("pk"):
            if player.user:
                tell_of_staff(player.user, "The staff have deleted your account")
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
        """Staff may give any name that is free, since the check on names can be wrong."""
        changed = form.changed_data if change else []
        if "username" in changed:
            staff.rename_account(_player_of(obj), obj.username)
        if "is_active" in changed:
            (staff.reopen_account if obj.is_active else staff.close_account)(_player_of(obj))
        if settings := sorted({_SETTINGS[name] for name in changed if name in _SETTINGS}):
            _tell_of_change(obj, " and ".join(settings))
        super().save_model(request, obj, form, change)

    def construct_change_message(self, request: HttpRequest, form: Any, *more: Any) -> Any:
        """Says in the log what a name was, and whether an account was closed or reopened."""
        message = super().construct_change_message(request, form, *more)
        user = getattr(form, "instance", None)
        if user and form.initial and form.changed_data:
            said = {
                "username": f"name (it was {form.initial['username']})",
                "is_active": f"standing ({'reopened' if user.is_active else 'closed'})",
            }
            return [{"changed": {"fields": [said.get(name, name) for name in form.changed_data]}}]
        return message

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        response = super().user_change_password(request, id, form_url)
        if response.status_code == 302 and (user := self.get_object(request, id)):
            _tell_of_change(user, "password")
        return response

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

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and form.changed_data:
            text = "The staff have changed your settings"
            staff.tell(obj.pk, "settings", text, reverse("account"))

    def players_in(self, rows: QuerySet[Player]) -> QuerySet[Player]:
        return rows


def _player_of(user: User) -> Player:
    """Staff who have only ever signed in to the admin have none yet."""
    return Player.objects.get_or_create(user_id=user.pk)[0]


def _tell_of_change(user: User, what: str) -> None:
    staff.tell(_player_of(user).pk, what, f"The staff have changed your {what}", reverse("account"))

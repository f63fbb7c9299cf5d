"""Clubs and their events, for staff. They see neither a club's link nor an event's cards."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.base import M
from games.contests.clubs.queries import organiser_of
from games.models import Club, Event
from games.moderation import staff


class Renamed(admin.ModelAdmin[M]):
    """Something that players make, of which staff can change only the name."""

    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def construct_change_message(self, request: HttpRequest, form: Any, *more: Any) -> Any:
        return f"Renamed from {form.initial['name']}." if form.changed_data else "No change."


@admin.register(Club)
class ClubAdmin(Renamed[Club]):
    """Deleting a club closes it, as its organiser could."""

    list_display = ["name", "size", "founded_on"]
    readonly_fields = ["organiser", "size", "founded_on"]
    fields = ["name", *readonly_fields]
    search_fields = ["name"]
    ordering = ["-founded_on"]

    def organiser(self, club: Club) -> str:
        return str(organiser_of(club))

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        if form.changed_data:
            staff.rename_club(obj, form.cleaned_data["name"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Lists no more than the clubs, since their members keep their games."""
        return [f"{club}, which closes for good" for club in objs], {"clubs": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        staff.close_club(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            staff.close_club(club)


@admin.register(Event)
class EventAdmin(Renamed[Event]):
    list_display = ["name", "club", "opens_at", "closes_at"]
    list_select_related = ["club"]
    readonly_fields = ["club", "opens_at", "closes_at"]
    fields = ["name", *readonly_fields]
    search_fields = ["name", "club__name"]
    ordering = ["-opens_at"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Event, form: Any, change: bool) -> None:
        if form.changed_data:
            staff.rename_event(Event.objects.get(pk=obj.pk), obj.name)

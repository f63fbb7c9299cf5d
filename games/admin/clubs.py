"""Clubs, events and tournaments, for staff. They see neither a club's link nor an event's cards."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin.base import M
from games.contests.clubs.queries import organiser_of
from games.models import Club, Entrant, Event, Tournament
from games.moderation import staff


class Renamed(admin.ModelAdmin[M]):
    """Something that players make, of which staff can change only the words."""

    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """Leaves on the form what was done, for the log."""
        form.done = []
        if "name" in form.changed_data:
            staff.rename(obj, form.cleaned_data["name"])
            form.done.append(f"Renamed from {form.initial['name']}.")

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        """Leaves out the form's own fields for staff who may only look."""
        can_change = self.has_change_permission(request, obj)
        acts = self.form.declared_fields if can_change else ()
        return ["name", *self.readonly_fields, *acts]

    def construct_change_message(self, request: HttpRequest, form: Any, *more: Any) -> Any:
        return " ".join(form.done) or "No change."


class ClubStaffForm(forms.ModelForm):  # type: ignore[type-arg]
    clear_the_note = forms.BooleanField(required=False)


@admin.register(Club)
class ClubAdmin(Renamed[Club]):
    """Deleting a club closes it, as its organiser could."""

    form = ClubStaffForm
    list_display = ["name", "size", "founded_on"]
    readonly_fields = ["organiser", "size", "founded_on", "note"]
    search_fields = ["name"]
    ordering = ["-founded_on"]

    def organiser(self, club: Club) -> str:
        return str(organiser_of(club))

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if form.cleaned_data["clear_the_note"] and obj.note:
            staff.clear_note(obj)
            form.done.append("Cleared the note.")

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
    search_fields = ["name", "club__name"]
    ordering = ["-opens_at"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class TournamentStaffForm(forms.ModelForm):  # type: ignore[type-arg]
    walk_ins = forms.ModelMultipleChoiceField(
        Entrant.objects.none(),
        label="Names to take away",
        help_text="Each walk-in gets a neutral name, in all of the club’s tournaments.",
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["walk_ins"]
        field.queryset = self.instance.entrants.exclude(walk_in="").order_by("walk_in")


@admin.register(Tournament)
class TournamentAdmin(Renamed[Tournament]):
    form = TournamentStaffForm
    list_display = ["name", "club", "starts_at", "finished_at"]
    list_select_related = ["club"]
    readonly_fields = ["club", "terms", "starts_at", "finished_at"]
    search_fields = ["name", "club__name", "entrants__walk_in"]
    ordering = ["-starts_at"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Tournament, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        for entrant in form.cleaned_data["walk_ins"]:
            form.done.append(f"Renamed {entrant} to {staff.rename_walk_in(entrant)}.")

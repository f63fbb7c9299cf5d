"""The queue of reports. Whoever may change a report may act on it."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from games.models import Player, Report
from games.models.moderation import Ruling
from games.moderation import reports, staff
from games.moderation.presenters import Case


class WaitingFilter(admin.SimpleListFilter):
    """Shows the queue, unless asked for the reports that have been ruled on."""

    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("ruled", "Ruled on")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        if self.value():
            return queryset.exclude(ruling="").order_by("-ruled_at")
        return queryset.filter(pk__in=reports.queue()).order_by("pk")


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin[Report]):
    change_list_template = "moderation/queue.html"
    list_filter = [WaitingFilter]
    list_select_related = ["player__user", "club", "event__club", "tournament__club"]
    list_per_page = 20
    search_fields = ["name"]
    fields = readonly_fields = ("name", "reason", "reporter", "made_at", "ruling", "ruled_at")
    actions = None
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        act = self.admin_site.admin_view(require_POST(self.act))
        return [path("<whole:pk>/act/", act, name="games_report_act"), *super().get_urls()]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        listing: Any = super().get_changelist_instance(request)
        listing.cases = [Case(report) for report in listing.result_list]
        return listing

    def act(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        report, act = Report.objects.filter(pk=pk).first(), request.POST.get("act", "")
        if report and act in (case := Case(report)).acts:
            row: Any = case.account or report.about
            name = case.name
            with transaction.atomic():
                done = _carry_out(act, case)
                self.log_change(request, row, f"{done}, on a report of {report.name}.")
            self.message_user(request, f"{name}: {done}.")
        else:
            self.message_user(request, "That report has been dealt with already.", messages.WARNING)
        return redirect("admin:games_report_changelist")


def _carry_out(act: str, case: Case) -> str:
    """Does one of a case's acts, and says what was done."""
    report = case.report
    if act == "rename":
        return _rename(case)
    if act == "dismiss":
        reports.rule_on(report.about, Ruling.DISMISSED)
        return "Dismissed"
    if act == "clear":
        assert report.club is not None
        staff.clear_note(report.club)
        return "Cleared the note"
    assert report.player is not None
    if act == "close":
        staff.close_account(report.player, report.get_reason_display())
        return "Closed"
    staff.reopen_account(report.player)
    return "Reopened"


def _rename(case: Case) -> str:
    about = case.report.about
    name = staff.neutral_name(type(about).__name__)
    if not isinstance(about, Player):
        staff.rename(about, name)
    elif case.account:
        staff.rename_account(about, name)
    else:
        staff.rename_guest(about)
        return "Renamed after their face"
    return f"Renamed to {name}"

"""The log of what staff have done, and the operator's own text for the small print."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.http import HttpRequest

from games.admin.base import ReadOnly
from games.models import PageText

admin.site.register(PageText)


@admin.register(LogEntry)
class LogAdmin(ReadOnly, admin.ModelAdmin[LogEntry]):
    list_display = fields = ("action_time", "user", "content_type", "object_repr", "what")
    list_select_related = ["user", "content_type"]
    search_fields = ["object_repr", "change_message", "user__username"]

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

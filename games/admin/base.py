"""What several of the admin's pages are built on."""

from typing import Any, TypeVar

import django_stubs_ext
from django.contrib import admin
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.contests import services as contests
from games.contests.daily import upkeep

# Lets the admin classes take the type arguments that their stubs ask for.
django_stubs_ext.monkeypatch()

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
        refresh_boards()


def refresh_boards() -> None:
    contests.refresh_reopened()
    upkeep.refresh_boards()

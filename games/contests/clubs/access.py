"""A request reaches a club only through `for_members`, and changes it only under its lock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache

from engine.errors import IllegalError
from games.models import Club, Membership
from games.support.visitors import find_player

View = Callable[..., HttpResponseBase]


class MissingError(Http404):
    """Something that a club does not have, or has no longer. Its message is for the member."""


def club_page(request: HttpRequest, you: Membership, name: str, **context: Any) -> HttpResponse:
    return render(request, f"contests/clubs/{name}.html", {"you": you, "club": you.club, **context})


def for_members(view: View) -> View:
    """Gives the view the visitor's membership in place of the club's id. Others get a 404."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, club_id: UUID, **arguments: Any) -> HttpResponseBase:
        player = find_player(request)
        if player is None:
            raise Http404
        you = get_object_or_404(player.memberships.select_related("club"), club=club_id)
        try:
            return view(request, you, **arguments)
        except Http404 as error:
            reason = str(error) if isinstance(error, MissingError) else ""
            page = club_page(request, you, "missing", reason=reason)
            page.status_code = 404
            return page

    return guarded


def for_the_organiser(view: View) -> View:
    """The same, and any other member is told why not."""

    @for_members
    @wraps(view)
    def guarded(request: HttpRequest, you: Membership, **arguments: Any) -> HttpResponseBase:
        _check_organiser(you)
        return view(request, you, **arguments)

    return guarded


def for_deputies_too(view: View) -> View:
    """The same, for the organiser and the deputies."""

    @for_members
    @wraps(view)
    def guarded(request: HttpRequest, you: Membership, **arguments: Any) -> HttpResponseBase:
        _check_can_run(you)
        return view(request, you, **arguments)

    return guarded


def _check_can_run(you: Membership) -> None:
    if not you.can_run:
        raise IllegalError("Only the club’s organiser or a deputy can do that.")


def _check_organiser(you: Membership) -> None:
    if not you.is_organiser:
        raise IllegalError("Only the club’s organiser can do that.")


def lock(club: Club) -> bool:
    """Reads the club afresh, and holds it until the transaction ends. False if it has closed."""
    try:
        club.refresh_from_db(from_queryset=Club.objects.select_for_update(no_key=True))
    except Club.DoesNotExist:
        return False
    return True


@contextmanager
def as_member(you: Membership) -> Iterator[Club]:
    """Asks again under the lock, since another tab or person may have got in first."""
    club = you.club
    with transaction.atomic():
        current = club.memberships.filter(pk=you.pk).first() if lock(club) else None
        if current is None:
            raise IllegalError("You are no longer a member of this club.")
        you.is_organiser, you.is_deputy = current.is_organiser, current.is_deputy
        yield club


@contextmanager
def as_organiser(you: Membership) -> Iterator[Club]:
    with as_member(you) as club:
        _check_organiser(you)
        yield club


@contextmanager
def as_organiser_or_deputy(you: Membership) -> Iterator[Club]:
    with as_member(you) as club:
        _check_can_run(you)
        yield club

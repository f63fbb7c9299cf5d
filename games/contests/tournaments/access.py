"""A request reaches a tournament only through `for_visitors`, which knows what they may do."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from engine.errors import IllegalError
from games.contests.tournaments import progress
from games.models import Entrant, Membership, Player, Tournament, User
from games.support import limits
from games.support.report_links import report_address
from games.support.visitors import ensure_player, find_player

View = Callable[..., HttpResponseBase]
PRIVATE_PLAYER = "A private player"


@dataclass(frozen=True)
class Visit:
    """A tournament, and the account that is looking at it, if one is."""

    tournament: Tournament
    player: Player | None

    @cached_property
    def membership(self) -> Membership | None:
        club_id = self.tournament.club_id
        return (
            self.player.memberships.filter(club=club_id).first()
            if self.player and club_id
            else None
        )

    @cached_property
    def entrant(self) -> Entrant | None:
        return self.tournament.entrants.filter(player=self.player).first() if self.player else None

    @cached_property
    def can_run(self) -> bool:
        """A club's organiser and deputies run its tournaments, and staff the public ones."""
        if self.tournament.club_id:
            return self.membership is not None and self.membership.can_run
        return self.player is not None and is_staff(self.player)

    @property
    def can_see(self) -> bool:
        return not self.tournament.club_id or self.membership is not None

    @property
    def is_insider(self) -> bool:
        """Whether they may watch a table, and see the names of those off the leaderboards."""
        if self.tournament.club_id:
            return self.can_see
        return self.entrant is not None or self.can_run

    def name_of(self, entrant: Entrant) -> str:
        return str(entrant) if self.is_insider else public_name(entrant)

    def link_to(self, entrant: Entrant) -> str:
        """Where an account's name leads. That page names them, so a private player has none."""
        is_named = entrant.player is not None and (self.is_insider or entrant.player.listed)
        return report_address("player", entrant.player_id) if is_named else ""


def public_name(entrant: Entrant) -> str:
    return PRIVATE_PLAYER if entrant.player and not entrant.player.listed else str(entrant)


def is_staff(player: Player) -> bool:
    return User.objects.filter(player=player, is_staff=True, is_active=True).exists()


def account_of(request: HttpRequest) -> Player | None:
    """The visitor's player if they are signed in, which only a POST may create."""
    if not request.user.is_authenticated:
        return None
    return ensure_player(request) if request.method == "POST" else find_player(request)


def for_visitors(view: View) -> View:
    """Gives the view a Visit in place of the tournament's id. A club's is a 404 to outsiders."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, tournament_id: UUID, **arguments: Any) -> HttpResponseBase:
        visit = Visit(get_object_or_404(Tournament, pk=tournament_id), account_of(request))
        if not visit.can_see:
            raise Http404
        return view(request, visit, **arguments)

    return guarded


def for_organisers(view: View) -> View:
    """The same, and any other visitor is told why not."""

    @for_visitors
    @wraps(view)
    def guarded(request: HttpRequest, visit: Visit, **arguments: Any) -> HttpResponseBase:
        _check_can_run(visit)
        return view(request, visit, **arguments)

    return guarded


@contextmanager
def as_organiser(tournament: Tournament, by: Player, *others: int | None) -> Iterator[None]:
    """Holds a tournament for an organiser's act. It asks again, in case they have been relieved."""
    with progress.changing(tournament, by.pk, *others):
        _check_can_run(Visit(tournament, by))
        limits.RULINGS.spend(by.pk)
        yield


def check_not_over(tournament: Tournament) -> None:
    if tournament.finished_at:
        raise IllegalError("This tournament is over.")


def _check_can_run(visit: Visit) -> None:
    if not visit.can_run:
        who = "the club’s organiser or a deputy" if visit.tournament.club_id else "the site’s staff"
        raise IllegalError(f"Only {who} can do that.")

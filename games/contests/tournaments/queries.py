"""Reads tournaments, their entrants and their results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from games.contests.tournaments.pairing import Contender
from games.contests.tournaments.standings import Place, sides_of, standings
from games.models import Entrant, Game, Pairing, Player, Tournament
from games.models.tournaments import GONE, Attendance
from games.support.updates.hub import Change

IN_A_TOURNAMENT = "tournament"
"""The kind of game."""
_NAMED = ("player__listed", "player__face", "player__user__username", "player__user__is_active")


@dataclass(frozen=True)
class ScoreBook:
    """All of a tournament's entrants and pairings, each read once, and what follows from them."""

    tournament: Tournament

    @cached_property
    def entrants(self) -> dict[int, Entrant]:
        """By id, in the order of their lots."""
        found = named(self.tournament.entrants.order_by("lot", "pk"))
        return {entrant.pk: entrant for entrant in found}

    @cached_property
    def pairings(self) -> list[Pairing]:
        return list(self.tournament.pairings.order_by("round", "table"))

    @cached_property
    def pairings_of(self) -> defaultdict[int, list[Pairing]]:
        """Each entrant's, by their id."""
        found = defaultdict(list)
        for pairing in self.pairings:
            for entrant_id in sides_of(pairing):
                found[entrant_id].append(pairing)
        return found

    @cached_property
    def places(self) -> list[Place]:
        """The standings of those who have been paired, and of those who yet may be."""
        is_over = self.tournament.finished_at is not None
        listed = [
            pk
            for pk, entrant in self.entrants.items()
            if self.pairings_of[pk] or not (is_over or entrant.has_gone)
        ]
        return standings(listed, self.pairings)

    @property
    def present(self) -> list[Entrant]:
        return [one for one in self.entrants.values() if one.attendance == Attendance.PRESENT]

    def in_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def contenders(self, ids: Iterable[int]) -> list[Contender]:
        wins = {place.entrant_id: place.wins for place in self.places}
        return [
            Contender(pk, wins[pk], Counter(one.opponent_of(pk) for one in self.pairings_of[pk]))
            for pk in ids
        ]


def named(entrants: QuerySet[Entrant]) -> QuerySet[Entrant]:
    """Reads with each entrant just what naming them takes."""
    own = [field.name for field in Entrant._meta.concrete_fields]
    return entrants.select_related("player__user").only(*own, *_NAMED)


def open_pairings(tournament: Tournament) -> QuerySet[Pairing]:
    return tournament.pairings.filter(won="")


def due_tournaments() -> QuerySet[Tournament]:
    """Selects those whose time has come, or that have yet to take in a game that has ended."""
    ended = Pairing.objects.filter(won="", game__finished_at__isnull=False)
    return Tournament.objects.filter(
        Q(due_at__lte=timezone.now()) | Q(pk__in=ended.values("tournament"))
    )


def open_to(player: Player | None) -> QuerySet[Tournament]:
    """The public tournaments, and those of a player's clubs."""
    clubs = player.memberships.values("club") if player else []
    return Tournament.objects.filter(Q(club=None) | Q(club__in=clubs)).select_related("club")


def coming(tournaments: QuerySet[Tournament], player: Player | None) -> QuerySet[Any]:
    """Those under way or to come. Each has its `size`, and the player's `attendance` if any."""
    own = Entrant.objects.filter(tournament=OuterRef("pk"), player=player.pk if player else 0)
    unfinished = tournaments.filter(finished_at=None).order_by("starts_at", "pk")
    return unfinished.annotate(
        size=Count("entrants", filter=~Q(entrants__attendance__in=GONE)),
        attendance=Subquery(own.values("attendance")),
    )


def played(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Those that are over and were not called off, the latest first."""
    return tournaments.filter(finished_at__isnull=False, round__gt=0).order_by("-finished_at", "pk")


def public_or_entered(tournaments: QuerySet[Tournament], player: Player | None) -> QuerySet[Any]:
    own = Entrant.objects.filter(tournament=OuterRef("pk"), player=player.pk if player else 0)
    return tournaments.filter(Q(club=None) | Exists(own))


def winners_of(tournaments: Sequence[Tournament]) -> defaultdict[UUID, list[Entrant]]:
    winners = defaultdict(list)
    for entrant in named(
        Entrant.objects.filter(tournament__in=tournaments, rank=1).order_by("lot")
    ):
        winners[entrant.tournament_id].append(entrant)
    return winners


def topic_of(tournament_id: UUID) -> str:
    """Names the stream of a tournament's pages."""
    return f"tournament-{tournament_id.hex}"


def watchers_topic(game_id: UUID) -> str:
    return f"watched-{game_id.hex}"


def changes_since(since: datetime) -> Iterator[Change]:
    """The feed of those two streams. A game's end reaches its watchers by the first."""
    changed = Tournament.objects.filter(changed_at__gt=since).values_list("pk", "changed_at")
    yield from (Change(topic_of(pk), "", at) for pk, at in changed)
    moved = Game.objects.filter(is_refereed=True, finished_at=None, played_at__gt=since)
    yield from (
        Change(watchers_topic(pk), "", at) for pk, at in moved.values_list("pk", "played_at")
    )

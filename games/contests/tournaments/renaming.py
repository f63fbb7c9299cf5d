"""Changes the names in a tournament at any stage, which only staff can do."""

from django.db.models import F, QuerySet
from django.utils import timezone

from games.contests.tournaments.rounds import game_title
from games.models import Entrant, Game, Tournament
from games.models.locks import lock_rows
from games.models.players import name_key


def lock_namesakes(tournament: Tournament) -> list[Tournament]:
    """Locks a tournament, with each week of its series that has the same name."""
    series = Tournament.objects.filter(series=tournament.series)
    # Read again afterwards, since whoever held one may have set its repeat.
    lock_rows(series, no_key=True)
    namesakes = series.filter(name__in=series.filter(pk=tournament.pk).values("name"))
    return list(namesakes.order_by("pk").select_for_update(no_key=True))


def rename(tournament: Tournament, name: str) -> None:
    """Renames a locked tournament, in its games' titles too."""
    tournament.name = name
    _change(Tournament.objects.filter(pk=tournament.pk), name=name)
    lock_rows(Game.objects.filter(pk__in=tournament.pairings.values("game")), no_key=True)
    for number in range(1, tournament.round + 1):
        played = tournament.pairings.filter(round=number).values("game")
        Game.objects.filter(pk__in=played).update(title=game_title(tournament, number))


def rename_walk_in(entrant: Entrant, name: str) -> None:
    """Renames a walk-in in all of the club's tournaments, since its season knows them by name."""
    tournaments = Tournament.objects.filter(club=entrant.tournament.club_id)
    lock_rows(tournaments, no_key=True)
    walk_ins = Entrant.objects.filter(tournament__in=tournaments).exclude(walk_in="")
    same = [one for one in walk_ins if name_key(one.walk_in) == name_key(entrant.walk_in)]
    walk_ins.filter(pk__in=[one.pk for one in same]).update(walk_in=name)
    _change(tournaments.filter(pk__in=[one.tournament_id for one in same]))


def _change(tournaments: QuerySet[Tournament], **columns: str) -> None:
    """Stores a change that moves nothing on, and has their open pages redrawn."""
    tournaments.update(**columns, revision=F("revision") + 1, changed_at=timezone.now())

"""Who is in a tournament: entering, checking in and withdrawing, by oneself or by an organiser."""

from secrets import SystemRandom

from django.db.models import Q
from django.utils import timezone

from engine.errors import IllegalError
from games.contests.tournaments import progress, telling
from games.contests.tournaments.access import Visit, as_organiser, check_not_over
from games.models import Entrant, Player, Tournament
from games.models.players import name_key
from games.models.tournaments import GONE, Attendance
from games.support import limits

_random = SystemRandom()


def enter(tournament: Tournament, player: Player) -> None:
    """Enters a player, checks them in, or brings them back. Twice is the same as once."""
    with progress.changing(tournament, player.pk):
        limits.ENTRIES.spend(player.pk)
        entrant = _entrant_for(tournament, player)
        if entrant.attendance == Attendance.REMOVED:
            raise IllegalError("The organiser has withdrawn you, and only they can put you back.")
        text = "{first} is back." if entrant.pk and _has_played(entrant) else "{first} joined late."
        if _check_in(tournament, entrant) and tournament.round:
            telling.announce(tournament, text, entrant)
        telling.take_back(tournament, [player.pk])


def withdraw(tournament: Tournament, player: Player) -> None:
    """Takes a player out. Their results stand, and a game that they are in is lost."""
    with progress.changing(tournament, player.pk):
        limits.ENTRIES.spend(player.pk)
        for entrant in tournament.entrants.filter(player=player):
            if _take_out(tournament, entrant, Attendance.WITHDRAWN) and tournament.round:
                telling.announce(tournament, "{first} withdrew.", entrant)
        telling.take_back(tournament, [player.pk])


def add_member(tournament: Tournament, by: Player, player: Player) -> None:
    with as_organiser(tournament, by, player.pk):
        _add(tournament, by, _entrant_for(tournament, player))


def add_walk_in(tournament: Tournament, by: Player, name: str) -> None:
    with as_organiser(tournament, by):
        if name_key(name) in map(name_key, tournament.entrants.values_list("walk_in", flat=True)):
            raise IllegalError(f"There is a walk-in called {name} already. Add an initial.")
        _add(tournament, by, Entrant(tournament=tournament, walk_in=name))


def put_back(tournament: Tournament, by: Player, entrant: Entrant) -> None:
    """Checks in an entrant on their behalf, whatever had kept them out."""
    with as_organiser(tournament, by, entrant.player_id):
        entrant.refresh_from_db()
        if not (entrant.walk_in or (entrant.player and _is_eligible(tournament, entrant.player))):
            raise IllegalError(f"{entrant} can no longer play in this tournament.")
        _add(tournament, by, entrant)


def remove(tournament: Tournament, by: Player, entrant: Entrant) -> None:
    with as_organiser(tournament, by):
        entrant.refresh_from_db()
        if _take_out(tournament, entrant, Attendance.REMOVED):
            telling.announce(tournament, "{by} withdrew {first}.", entrant, by=by)
            text = f"The organiser has withdrawn you from {tournament}"
            telling.tell(tournament, [entrant.player_id], text)


def is_full(tournament: Tournament) -> bool:
    """Counts all but those who withdrew without having played."""
    pairings = tournament.pairings.all()
    has_played = Q(pk__in=pairings.values("first")) | Q(pk__in=pairings.values("second"))
    holders = tournament.entrants.filter(has_played | ~Q(attendance__in=GONE))
    return holders.count() >= tournament.max_entrants


def _entrant_for(tournament: Tournament, player: Player) -> Entrant:
    """Finds a player's entry, or makes one that is not stored yet."""
    if not _is_eligible(tournament, player):
        raise IllegalError(f"{player} cannot play in this tournament.")
    found = tournament.entrants.filter(player=player).first()
    return found or Entrant(tournament=tournament, player=player)


def _is_eligible(tournament: Tournament, player: Player) -> bool:
    return player.user is not None and player.user.is_active and Visit(tournament, player).can_see


def _add(tournament: Tournament, by: Player, entrant: Entrant) -> None:
    if entrant.walk_in and not tournament.has_real_cards:
        raise IllegalError("A walk-in can play only with real cards.")
    text = "{by} checked {first} in." if entrant.pk else "{by} added {first}."
    if _check_in(tournament, entrant):
        telling.announce(tournament, text, entrant, by=by)
        if entrant.player != by:
            text = f"The organiser has put you in {tournament}"
            telling.tell(tournament, [entrant.player_id], text)


def _check_in(tournament: Tournament, entrant: Entrant) -> bool:
    """Has an entrant paired from the next round on. False if they would have been anyway."""
    check_not_over(tournament)
    if entrant.pk and entrant.attendance == Attendance.PRESENT:
        return False
    needs_a_place = not entrant.pk or (entrant.has_gone and not _has_played(entrant))
    if needs_a_place and is_full(tournament):
        raise IllegalError(f"This tournament is full: it has {tournament.max_entrants} players.")
    if not entrant.pk:
        entrant.lot = _random.getrandbits(31)
    entrant.attendance, entrant.checked_in_at = Attendance.PRESENT, timezone.now()
    entrant.save()
    return True


def _take_out(tournament: Tournament, entrant: Entrant, attendance: Attendance) -> bool:
    check_not_over(tournament)
    still_in = tournament.entrants.filter(pk=entrant.pk).exclude(attendance__in=GONE)
    return bool(still_in.update(attendance=attendance))


def _has_played(entrant: Entrant) -> bool:
    return entrant.tournament.pairings.filter(Q(first=entrant) | Q(second=entrant)).exists()

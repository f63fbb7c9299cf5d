"""Tournaments set and played through the services, with most games decided without their cards."""

from datetime import timedelta

from django.utils import timezone

from games.contests.tournaments import entries, planning, progress
from games.contests.tournaments.queries import ScoreBook, open_pairings
from games.models import Membership, Tournament
from games.table.saving import advance
from tests.games.contests.clubs.club import account

HOUR = timedelta(hours=1)


def plan(starts_in=HOUR / 4, **terms):
    start = timezone.now() + starts_in
    usual = {"name": "The Cup", "format": "swiss", "rounds": None, "hands": 1, "pace": "live"}
    when = {
        "starts_at": start,
        "zone": "UTC",
        "local_date": start.date(),
        "local_time": start.time(),
    }
    return usual | {"has_real_cards": False, "repeats": False} | when | terms


def organiser_of(club):
    return Membership.objects.select_related("club", "player").get(club=club, is_organiser=True)


def set_up(club, names="", **terms):
    """Sets a tournament, and enters these players, who join the club if they must."""
    tournament = planning.set_for_club(organiser_of(club), plan(**terms))
    for name in names.split():
        enter(tournament, name)
    return tournament


def enter(tournament, name):
    player = account(name)
    if tournament.club_id:
        Membership.objects.get_or_create(club=tournament.club, player=player)
    entries.enter(tournament, player)


def start(tournament):
    planning.start_now(tournament, organiser_of(tournament.club_id).player)
    return tournament


def under_way(club, names, **terms):
    return start(set_up(club, names, **terms))


def table_of(tournament, name):
    """A player's latest pairing."""
    entrant = tournament.entrants.get(player=account(name))
    return ScoreBook(tournament).pairings_of[entrant.pk][-1]


def end_game(game, winner, points=(25, 0)):
    """Ends a game in favour of a seat. `points` are the winner's and then the loser's."""
    first, second = points[::-1] if winner else points
    game.refresh_from_db()
    advance(
        game, finished_at=timezone.now(), winner=winner, first_points=first, second_points=second
    )


def win(tournament, name, points=(25, 0)):
    game = table_of(tournament, name).game
    end_game(game, game.chair_of(account(name).pk).seat, points)
    progress.move_on(tournament)


def finish_round(tournament):
    """Whoever comes first in the alphabet wins each game."""
    for pairing in open_pairings(tournament):
        end_game(pairing.game, int(str(pairing.first) > str(pairing.second)))
    progress.move_on(tournament)


def play_out(tournament):
    finish_round(tournament)
    while not tournament.finished_at:
        finish_round(start(tournament))
    return tournament


def standings(tournament):
    """Each place as (rank, name, wins, losses)."""
    book = ScoreBook(Tournament.objects.get(pk=tournament.pk))
    return [
        (rank, str(book.entrants[pk]), wins, losses) for rank, pk, wins, losses, *_ in book.places
    ]


def paired(tournament):
    """The names in the latest round, a bye's included."""
    book = ScoreBook(tournament)
    sides = [(one.first_id, one.second_id) for one in book.in_round(tournament.round)]
    return {str(book.entrants[pk]) for pair in sides for pk in pair if pk}


def told(name):
    """The texts of a player's notices that are still true, the latest first."""
    standing = account(name).notices.filter(expires_at__gt=timezone.now())
    return [str(notice) for notice in standing.order_by("-sent_at", "-pk")]

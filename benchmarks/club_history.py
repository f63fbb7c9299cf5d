"""A made-up year for a club, in which every member plays every day and every weekly event.

Results are written straight to PostgreSQL's tables, since ranking does not read the moves. The
club's own code then ranks and closes them.
"""

from datetime import timedelta
from typing import Any

from django.db import connection
from django.db.models import Model
from django.utils import timezone

from engine.loretta import Level
from games.contests import services as contests
from games.contests.clubs import members, standings
from games.contests.daily import dates, days
from games.models import Attempt, Chair, Club, Day, Event, Game, Membership, Player, Rating, User

DAYS = 365
HANDS = 15
WEEK = timedelta(weeks=1)

_ENTRIES = """
    CREATE TEMPORARY TABLE entry AS
    SELECT player_id, contest.id AS contest_id, day.date, gen_random_uuid() AS game_id,
           (150 * (random() - random()))::int AS score, contest.par AS margins
    FROM games_membership AS member, games_contest AS contest
    LEFT JOIN games_day AS day ON day.contest_id = contest.id
    LEFT JOIN games_event AS event ON event.contest_id = contest.id
    WHERE member.club_id = %(club)s AND (day.date IS NOT NULL OR event.club_id = %(club)s)
      AND NOT EXISTS (
          SELECT FROM games_attempt WHERE player_id = member.player_id AND contest_id = contest.id
      )
    ORDER BY contest.opens_at
"""


def club_with_a_year(organiser: str, size: int) -> Club:
    player = Player.objects.get(user__username=organiser)
    club, first = members.found(player, f"Club of {size}"), dates.today() - timedelta(DAYS)
    _enrol(club, size)
    Club.objects.filter(pk=club.pk).update(size=size, founded_on=first, open_from=first)
    club.memberships.update(joined_at=dates.opens_at(first))
    club.refresh_from_db()
    _set_hands(club)
    _play(club, player)
    _meet_everyone(club, player)
    contests.close_due(
        club.events.all(),
    )
    standings.settle(club)
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    return club


def _enrol(club: Club, size: int) -> None:
    names = [f"Member {number} of {size}" for number in range(2, size + 1)]
    users = User.objects.bulk_create(User(username=name, name_key=name) for name in names)
    players = Player.objects.bulk_create(Player(user=user) for user in users)
    Membership.objects.bulk_create(Membership(club=club, player=player) for player in players)
    Rating.objects.bulk_create(
        Rating(player=player, mean=1300 + player.pk, deviation=30, played_at=timezone.now())
        for player in players
    )


def _set_hands(club: Club) -> None:
    for ago in range(DAYS + 1):
        days.ensure_day(dates.today() - timedelta(ago))
    now = timezone.now()
    Day.objects.update(par=[1, -2, 3, -4, 5])
    Day.objects.filter(closes_at__lte=now).update(closed_at=now)
    for ago in range(DAYS // 7 + 1):
        opens_at, cards = now - ago * WEEK, contests.secret_cards(HANDS, Level.EXPERT)
        hours = {"opens_at": opens_at, "closes_at": opens_at + WEEK, "zone": "UTC"}
        Event.objects.create(club=club, name="Weekly", par=list(range(HANDS)), **hours, **cards)


def _play(club: Club, player: Player) -> None:
    """Every row is a copy of one real attempt's, but for what tells it apart."""
    model = contests.enter(player, club.events.latest("opens_at"), "Weekly", "contest")
    yours, hers = model.game.seats
    with connection.cursor() as cursor:
        cursor.execute("SELECT setseed(0.5)")
        cursor.execute(_ENTRIES, {"club": club.pk})
        # Checking each foreign key would take most of the benchmark's time.
        cursor.execute("SET session_replication_role = replica")
        kind = "CASE WHEN entry.date IS NULL THEN 'contest' ELSE 'daily' END"
        _copy(
            cursor, model.game, id="entry.game_id", kind=kind, day="entry.date", finished_at="now()"
        )
        _copy(cursor, yours, game_id="entry.game_id", player_id="entry.player_id")
        _copy(cursor, hers, game_id="entry.game_id")
        own = ("contest_id", "player_id", "game_id", "score", "margins")
        columns = {name: f"entry.{name}" for name in own}
        _copy(cursor, model, day_id="entry.date", ranked="true", **columns)
        cursor.execute("RESET session_replication_role; DROP TABLE entry; ANALYZE")


def _meet_everyone(club: Club, player: Player) -> None:
    """Gives the player a record against each member, by taking Loretta's seat on the first day."""
    entries = Attempt.objects.filter(day__date=club.founded_on, player__memberships__club=club)
    games = entries.exclude(player=player).values("game")
    Chair.objects.filter(game__in=games, seat=1).update(player=player, level="", version=None)
    Chair.objects.filter(game__in=games).update(face="QH")
    Game.objects.filter(pk__in=games).update(winner=0)


def _copy(cursor: Any, row: Model, **changes: str) -> None:
    """Inserts `row` again for each entry. `changes` are SQL, by column."""
    columns = [field.column for field in row._meta.fields if field is not row._meta.auto_field]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changes.get(str(column), f'model."{column}"') for column in columns)
    table = row._meta.db_table
    cursor.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} FROM entry, {table} AS model "
        "WHERE model.id = %s",
        [row.pk],
    )

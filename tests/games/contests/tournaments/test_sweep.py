"""Seeded tournaments through the services, with every kind of mishap. Each must end, and fairly."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from itertools import combinations
from random import Random

import networkx
import pytest
from django.db import transaction
from django.db.models import Count

from engine.errors import IllegalError
from games.contests.clubs import members
from games.contests.tournaments import entries, progress, scores
from games.contests.tournaments.audit import tournament_faults
from games.contests.tournaments.queries import ScoreBook, open_pairings
from games.friends import heartbeat
from games.models import Chair, Entrant, Membership, Player, Tournament, User
from games.models.tournaments import Won
from games.people.accounts.services import delete_account
from games.table.leaving import give_up
from tests.games.contests.tournaments.evening import end_game, organiser_of, set_up

MAX_STEPS = 200
MISHAPS = (
    "latecomer", "latecomer", "comes_back", "comes_back", "withdraws", "is_removed",
    "is_corrected", "organiser_leaves", "deletes_account",
)  # fmt: skip


class Evening:
    """One club's tournament, and sometimes a second with the same players at the same time."""

    def __init__(self, seed, size, pool, wait):
        self.random = random = Random(seed)
        self.wait, self.seen = wait, Counter()
        self.club = members.found(pool[0], "The Club")
        Membership.objects.bulk_create(
            Membership(club=self.club, player=player) for player in pool[1 : size + 2]
        )
        self.spare = pool[size : size + 2]
        for _ in range(1 + (size < 6 and random.random() < 0.2)):
            self._set(pool[:size])

    def _set(self, players):
        random, is_small = self.random, len(players) < 7
        is_round_robin = len(players) <= 10 and random.random() < (0.4 if is_small else 0.1)
        tournament = set_up(
            self.club,
            format="round-robin" if is_round_robin else "swiss",
            rounds=random.choice([None, 2, 2, 5]) if is_small and not is_round_robin else None,
            hands=random.choice([1, 3, None]),
            pace=random.choice(["live", "live", "relaxed"]),
            has_real_cards=len(players) < 20 and random.random() < 0.25,
        )
        Entrant.objects.bulk_create(
            Entrant(tournament=tournament, player=player, lot=random.getrandbits(31))
            for player in players
        )

    def run(self):
        for _ in range(MAX_STEPS):
            self.wait(timedelta(minutes=16))
            progress.move_all_on()
            self._check_nobody_is_in_two_live_games()
            running = list(Tournament.objects.filter(finished_at=None).order_by("pace", "format"))
            if not running:
                return
            for tournament in running:
                self._play_a_round(tournament)
        pytest.fail("It never ended.")

    def _play_a_round(self, tournament):
        if self.random.random() < 0.4:
            mishap = self.random.choice(MISHAPS)
            with suppress(IllegalError):
                getattr(self, mishap)(tournament)
                self.seen[mishap] += 1
        if tournament.round and tournament.has_real_cards and self.random.random() < 0.03:
            self.wait(timedelta(weeks=2))
            return
        for pairing in open_pairings(tournament).select_related("game").order_by("table"):
            (self._score if tournament.has_real_cards else self._play)(tournament, pairing)
        progress.move_all_on()

    def _play(self, tournament, pairing):
        game, chance, seat = pairing.game, self.random.random(), self.random.randrange(2)
        if game.finished_at:
            return
        if chance < 0.06:
            game.chairs.filter(seat=seat).update(has_come=True)
            heartbeat.run_out(game)
            self.seen[game.stopped] += 1
        elif chance < 0.08:
            give_up(game.seats[seat])
        elif chance < 0.1:
            scores.rule(tournament, self.organiser, pairing, Won.SECOND, (0, 0))
        else:
            end_game(game, seat, (self.random.randint(10, 12), self.random.randint(0, 2)))

    def _score(self, tournament, pairing):
        first, second, points = pairing.first.player, pairing.second.player, (20, 30)
        if first and second and self.random.random() < 0.3:
            with suppress(IllegalError):
                scores.report(tournament, first, pairing, *points)
                scores.report(tournament, second, pairing, *points[::-1])
        else:
            with suppress(IllegalError):
                scores.rule(tournament, self.organiser, pairing, Won.FIRST, points[::-1])

    @property
    def organiser(self):
        return organiser_of(self.club).player

    def _anyone(self, tournament, **only):
        found = list(tournament.entrants.exclude(player=None).filter(**only).order_by("pk"))
        if not found:
            raise IllegalError("There is nobody for it to happen to.")
        return self.random.choice(found)

    def latecomer(self, tournament):
        if tournament.has_real_cards:
            entries.add_walk_in(tournament, self.organiser, f"Walker {self.random.random()}")
        else:
            entries.enter(tournament, self.random.choice(self.spare))

    def comes_back(self, tournament):
        gone = self._anyone(tournament, attendance__in=["away", "withdrawn"])
        entries.enter(tournament, gone.player)

    def withdraws(self, tournament):
        entries.withdraw(tournament, self._anyone(tournament).player)

    def is_removed(self, tournament):
        entries.remove(tournament, self.organiser, self._anyone(tournament))

    def is_corrected(self, tournament):
        for pairing in (
            tournament.pairings.filter(won="first").exclude(second=None).order_by("pk")[:1]
        ):
            seen = scores.state_of_result(pairing)
            scores.rule(tournament, self.organiser, pairing, Won.SECOND, (1, 9), seen)

    def organiser_leaves(self, tournament):
        if self.club.memberships.count() > 2:
            members.leave(organiser_of(self.club))

    def deletes_account(self, tournament):
        player = self._anyone(tournament).player
        if self.club.memberships.count() > 2 and player not in self.spare:
            delete_account(player.user)

    def _check_nobody_is_in_two_live_games(self):
        live = Chair.objects.filter(game__pace="live", game__finished_at=None).exclude(player=None)
        assert not live.values("player").annotate(games=Count("pk")).filter(games__gt=1).exists()


def can_pair_afresh(ids, met):
    graph = networkx.Graph(pair for pair in combinations(ids, 2) if frozenset(pair) not in met)
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) >= len(ids) - 1


def check_rounds(tournament):
    """A repeat or a second bye must have been the only way."""
    book, met, had_a_bye = ScoreBook(tournament), set(), set()
    for number in range(1, tournament.round + 1):
        tables = book.in_round(number)
        pairs = {frozenset((one.first_id, one.second_id)) for one in tables if not one.is_bye}
        idle = {one.first_id for one in tables if one.is_bye}
        field = idle.union(*pairs)
        if tournament.format == "round-robin":
            assert not pairs & met
            assert not idle & had_a_bye
        elif pairs & met:
            assert not can_pair_afresh(field, met)
        elif idle & had_a_bye:
            assert not any(can_pair_afresh(field - {one}, met) for one in field - had_a_bye)
        assert pairs
        met, had_a_bye = met | pairs, had_a_bye | idle


def check_ranks(tournament):
    """Works the ranks out again, in another way than the site's."""
    keys = {}
    for one in tournament.pairings.all():
        margin, counts = one.first_points - one.second_points, one.won != "void"
        for entrant, side, sign in ((one.first_id, "first", 1), (one.second_id, "second", -1)):
            wins, spread = keys.get(entrant, (0, 0))
            keys[entrant] = (wins + (one.won == side), spread + sign * margin * counts)
    keys.pop(None, None)
    ranks = {pk: 1 + sum(other > key for other in keys.values()) for pk, key in keys.items()}
    assert dict(tournament.entrants.exclude(rank=None).values_list("pk", "rank")) == ranks


@pytest.fixture
def sweep(db, time_machine):
    def run(sizes, first_seed):
        """Counts the mishaps that came about."""
        names = [f"P{number}" for number in range(max(sizes) + 2)]
        users = User.objects.bulk_create(User(username=name, name_key=name) for name in names)
        pool, seen = Player.objects.bulk_create(Player(user=user) for user in users), Counter()
        for seed, size in enumerate(sizes, first_seed):
            with transaction.atomic():
                evening = Evening(seed, size, pool, time_machine.shift)
                evening.run()
                for tournament in Tournament.objects.all():
                    assert tournament.round, seed
                    check_rounds(tournament)
                    check_ranks(tournament)
                assert list(tournament_faults()) == [], seed
                transaction.set_rollback(True)
            seen += evening.seen
        return seen

    return run


def test_a_few_tournaments_end_fairly(sweep):
    assert sweep([2, 3, 4, 5], first_seed=1000)


@pytest.mark.slow
def test_hundreds_of_small_tournaments_end_fairly(sweep):
    sizes = Random(0).choices(range(2, 11), weights=[8, 9, 7, 7, 3, 2, 1, 1, 1], k=200)
    assert set(sweep(sizes, first_seed=0)) == {*MISHAPS, "time", "deserted"}


@pytest.mark.slow
def test_large_tournaments_end_fairly(sweep):
    assert sweep([13, 17, 33, 128], first_seed=500)

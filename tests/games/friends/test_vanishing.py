"""Each action between two people, while one of them deletes their account or signs in."""

from contextlib import ExitStack
from datetime import timedelta
from itertools import count

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.friends import player_data
from games.management.audit import all_faults
from games.models import Game, Invitation, Player, User
from games.people.accounts import services
from tests.games.friends.pair import HTMX, Friend, member, under_way
from tests.games.people.accounts.test_other_tabs import tab_of, together

pytestmark = pytest.mark.postgres


@pytest.fixture(autouse=True)
def _queries_and_templates_never_write():
    """Turns that guard off, since here the vanishing runs in the middle of Bob's reads."""


@pytest.fixture(autouse=True)
def _no_limit_on_sign_ups(settings):
    """Their count is in the cache's table, which outlives a test that commits."""
    settings.ACCOUNT_RATE_LIMITS = False


def at_table(ann, bob, **options):
    """It is Bob's turn, and he is the first seat. Ann is the one who will vanish."""
    under_way(bob, ann, **options)
    return bob.game.get_absolute_url()


def form(bob, **fields):
    return {"revision": Game.objects.get(pk=bob.game.pk).revision, **fields}


def ended(ann, bob):
    table = at_table(ann, bob)
    bob.send(do="resign")
    return table


def offered(ann, bob):
    table = ended(ann, bob)
    ann.rematch()
    return table


def overdue(ann, bob):
    table = at_table(ann, bob, pace="live")
    bob.play("stock, discard QD")
    Game.objects.update(turn_began=timezone.now() - timedelta(minutes=2))
    return table


def waiting_for_an_answer(ann, bob):
    ended(ann, bob)
    bob.rematch()
    return Invitation.objects.get(game=None).get_absolute_url()


def sought(ann):
    ann.post("/friends/anyone/")
    return Invitation.objects.get().token


def challenge_form(ann, bob):
    return bob.get("/players/Ann/").select_one("a[href*=challenge]")["href"]


# Each sets the scene, and gives Bob's request: an address and, for a POST, its form.
ACTIONS = {
    "open a link": lambda ann, bob: (ann.invite(), None),
    "accept": lambda ann, bob: (ann.invite(), {}),
    "look": lambda *two: (at_table(*two), None),
    "move": lambda ann, bob: (at_table(ann, bob), form(bob, move="stock")),
    "resign": lambda ann, bob: (at_table(ann, bob), form(bob, do="resign")),
    "talk": lambda *two: (at_table(*two) + "across/", {"say": "hello"}),
    "call time": lambda *two: (overdue(*two) + "across/", {"do": "call-time"}),
    "offer a rematch": lambda *two: (ended(*two) + "rematch/", {}),
    "accept a rematch": lambda *two: (offered(*two) + "rematch/", {}),
    "decline a rematch": lambda *two: (offered(*two) + "rematch/", {"do": "decline"}),
    "wait": lambda *two: (waiting_for_an_answer(*two), None),
    "withdraw": lambda *two: (waiting_for_an_answer(*two), {"do": "cancel"}),
    "see the notices": lambda *two: (offered(*two) and "/notices/", None),
    "see home": lambda *two: (offered(*two) and "/", None),
    "see the tables": lambda *two: (at_table(*two, pace="live") and "/friends/", None),
}
BETWEEN_ACCOUNTS = {
    "resign rated": lambda ann, bob: (at_table(ann, bob, rated="on"), form(bob, do="resign")),
    "take a seek": lambda ann, bob: ("/lobby/", {"seek": sought(ann)}),
    "play anyone": lambda ann, bob: (sought(ann) and "/friends/anyone/", {}),
    "challenge": lambda *two: (challenge_form(*two), {}),
    "see their page": lambda *two: ("/players/Ann/", None),
}
CASES = [("signs in", name) for name in ACTIONS] + [
    ("is deleted", name) for name in ACTIONS | BETWEEN_ACCOUNTS
]


def scene(how, action):
    """Gives Ann's vanishing and Bob's request, each as a function."""
    ann, bob = Friend() if how == "signs in" else member("Ann"), member("Bob")
    url, data = (ACTIONS | BETWEEN_ACCOUNTS)[action](ann, bob)
    guest_id = ann.client.session.get("guest")

    def vanish():
        user, _ = User.objects.get_or_create(username="Ann")
        if guest_id:
            services.adopt_guest(user, guest_id)
        else:
            services.delete_account(user)

    def request():
        tab = tab_of(bob)
        if data is None:
            return tab.get(url, follow=True).status_code
        headers = HTMX if url.endswith("across/") or "revision" in data else {}
        return tab.post(url, data, headers=headers, follow=True).status_code

    return vanish, request


class Interruption:
    """Runs `act` before the nth statement that another transaction could get in ahead of."""

    def __init__(self, act, nth):
        self.act, self.left, self.depth = act, nth, len(connection.atomic_blocks)

    def __call__(self, execute, *statement):
        if len(connection.atomic_blocks) == self.depth:
            self.left -= 1
            if self.left == 0:
                self.act()
        return execute(*statement)


@pytest.mark.slow
@pytest.mark.parametrize(("how", "action"), CASES)
def test_between_any_two_statements(how, action, monkeypatch):
    monkeypatch.setattr(player_data, "paced", iter)
    vanish, request = scene(how, action)
    for nth in count(1):
        with ExitStack() as undone:
            undone.enter_context(transaction.atomic())
            undone.callback(transaction.set_rollback, True)
            interruption = Interruption(vanish, nth)
            with connection.execute_wrapper(interruption):
                assert request() in (200, 404, 409, 410), nth
            if interruption.left > 0:
                break
    assert nth > 3


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("how", "action"), CASES)
def test_at_the_same_instant(how, action):
    """A deadlock would be a 503 for Bob, or an exception for Ann."""
    statuses = together(*scene(how, action))
    assert set(statuses) <= {None, 200, 404, 409, 410}
    assert Player.objects.count() == (2 if how == "signs in" else 1)
    assert list(all_faults()) == []


@pytest.mark.django_db(transaction=True)
def test_both_may_delete_their_accounts_at_once():
    ann, bob = member("Ann"), member("Bob")
    offered(ann, bob)
    at_table(ann, bob, rated="on")
    together(*(lambda user=user: services.delete_account(user) for user in User.objects.all()))
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("by_staff", [False, True])
def test_a_deletion_resigns_each_game_in_a_transaction_of_its_own(
    by_staff, admin_client, monkeypatch
):
    ann, depths, resign_all = member("Ann"), [], player_data.resign_all
    for name in ("Bob", "Cy"):
        at_table(ann, member(name), rated="on")

    def noting_the_depth(player, games):
        depths.extend(len(connection.atomic_blocks) for _ in games)
        resign_all(player, games)

    monkeypatch.setattr(player_data, "resign_all", noting_the_depth)
    user = User.objects.get(username="Ann")
    if by_staff:
        admin_client.post(f"/admin/games/user/{user.pk}/delete/", {"post": "yes"})
    else:
        services.delete_account(user)
    assert (depths, Game.objects.filter(winner=0).count()) == ([0, 0], 2)
    assert not User.objects.filter(username="Ann").exists()

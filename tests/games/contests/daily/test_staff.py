"""What staff change shows at once, even on boards that pages leave to the job."""

from datetime import timedelta

import pytest

from games.contests.daily import upkeep
from games.management import audit
from games.models import User
from tests.games.contests.daily.field import board, finish, start_daily
from tests.visitor import Page, Visitor

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("db", "easy_par")]


def names(visitor, kind="day", **query):
    return [row[:2] for row in board(visitor, board=kind, **query) if row[0]]


@pytest.fixture
def leader(you, monkeypatch):
    """Ann leads Bo."""
    attempt = finish("Ann", 30)
    finish("Bo", 20)
    assert names(you) == [["1", "Ann"], ["2", "Bo"]]
    monkeypatch.setattr("games.contests.boards.LARGE", 1)
    return attempt


@pytest.mark.parametrize("in_bulk", [False, True])
@pytest.mark.parametrize("model", ["user", "player", "game", "attempt"])
def test_deleting_closes_the_ranks(you, admin_client, leader, model, in_bulk):
    row = {"user": leader.player.user, "player": leader.player, "game": leader.game}.get(
        model, leader
    )
    url, data = f"/admin/games/{model}/", {"action": "delete_selected", "_selected_action": row.pk}
    admin_client.post(url if in_bulk else f"{url}{row.pk}/delete/", {**data, "post": "yes"})
    assert [names(you, kind) for kind in ("day", "week", "all")] == [[["1", "Bo"]]] * 3
    assert list(audit._board_faults()) == []


def test_deleting_a_user_leaves_a_closed_day_its_ranks(you, admin_client, leader, clock):
    clock.shift(timedelta(days=1))
    upkeep.sweep()
    admin_client.post(f"/admin/games/user/{leader.player.user_id}/delete/", {"post": "yes"})
    assert names(you, day="2026-03-04") == [["2", "Bo"]]
    assert names(you, "week") == names(you, "all") == [["1", "Bo"]]
    assert list(audit._board_faults()) == []


def test_hiding_and_putting_back(you, admin_client, leader):
    for action, first in (("hide", "Bo"), ("show", "Ann")):
        admin_client.post(
            "/admin/games/attempt/", {"action": action, "_selected_action": leader.pk}
        )
        assert names(you)[0] == ["1", first]


def test_renaming_and_unlisting(you, admin_client, leader):
    data = {"username": "Anna", "is_active": "on"}
    admin_client.post(f"/admin/games/user/{leader.player.user_id}/change/", data)
    assert names(you)[0] == ["1", "Anna"]
    admin_client.post(f"/admin/games/player/{leader.player_id}/change/", {})
    assert names(you)[0] == ["1", "A private player"]


def test_a_closed_account_keeps_its_rank_and_loses_its_name(you, admin_client, leader, clock):
    url, hand = f"/admin/games/user/{leader.player.user_id}/change/", f"{leader.player_id}/1/"
    admin_client.post(url, {"username": "Ann"})
    assert names(you)[0] == ["1", "A private player"]
    clock.shift(timedelta(days=1))
    for kind in ("day", "week", "all"):
        assert names(you, kind, day="2026-03-04")[0] == ["1", "A private player"]
    you.client.force_login(User.objects.get(username="Bo"))
    assert "Ann" not in you.get("/daily/2026-03-04/").words()
    assert you.client.get(f"/daily/2026-03-04/{hand}").status_code == 404
    assert "Ann" in Page(admin_client.get("/admin/games/player/")).words("#result_list")
    admin_client.post(url, {"username": "Ann", "is_active": "on"})
    assert names(you, day="2026-03-04")[0] == ["1", "Ann"]
    assert you.client.get(f"/daily/2026-03-04/{hand}").status_code == 200


def test_staff_see_who_also_played_as_a_guest(you, admin_client):
    you.sign_up("Ann")
    finish("Ann", 30)
    finish("Bo", 20)
    guest = Visitor()
    start_daily(guest)
    guest.sign_in("Ann")
    assert Page(admin_client.get("/admin/games/attempt/")).words(".field-as_guest") == "Yes No"

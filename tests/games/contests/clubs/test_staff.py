"""What staff do to an attempt or an account, as a club sees it."""

import pytest

from games import jobs
from games.models import Attempt
from tests.games.contests.clubs.club import DAY, Member, enrol, open_event, score
from tests.games.contests.daily.field import finish

WEDNESDAY = "2026-03-04"


@pytest.fixture
def staff(admin_client):
    def act(action, attempt):
        data = {"action": action, "_selected_action": attempt.pk, "post": "yes"}
        admin_client.post(f"/admin/games/attempt/?hidden__exact={int(action == 'show')}", data)

    return act


def tables(member):
    return [member.table(board=span, day=WEDNESDAY) for span in ("day", "week", "month")]


def close_account(admin_client, member):
    user = member.player.user
    admin_client.post(f"/admin/games/user/{user.pk}/change/", {"username": user.username})


@pytest.mark.parametrize("action", ["hide", "delete_selected"])
def test_an_attempt_leaves_closed_tables_and_the_open_ones_that_add_them_up(
    ann, bob, clock, staff, action
):
    finish("Ann", 1)
    cheat = finish("Bob", 50)
    clock.shift(7 * DAY)
    assert [table[0][1] for table in tables(ann)] == ["Bob"] * 3
    staff(action, cheat)
    assert tables(ann) == [[["1", "Ann", "+1", "100.0"]], *[[["1", "Ann", "100.0", "1"]]] * 2]
    assert Attempt.objects.filter(pk=cheat.pk).exists() == (action == "hide")


def test_putting_it_back_restores_them_whoever_has_come_or_gone(ann, bob, club, clock, staff):
    finish("Ann", 1)
    finish("Cy", 99)
    attempt = finish("Bob", 50)
    clock.shift(40 * DAY)
    before = tables(ann)
    staff("hide", attempt)
    bob.leave()
    enrol(club, "Cy")
    staff("show", attempt)
    assert tables(ann) == before


def test_one_hidden_before_the_close_can_be_put_back_after_it(ann, bob, clock, staff):
    attempt = finish("Bob", 50)
    staff("hide", attempt)
    clock.shift(40 * DAY)
    assert (tables(ann), ann.get(ann.home).select(".winners")) == ([[]] * 3, [])
    staff("show", attempt)
    assert [table[0][1] for table in tables(ann)] == ["Bob"] * 3


def test_no_page_names_a_closed_account_and_its_club_passes_on(ann, bob, club, clock, admin_client):
    won, unfinished = open_event(club), open_event(club)
    score(won, "Ann", 1, 2, 3)
    score(unfinished, "Ann", 1)
    finish("Ann", 50)
    finish("Bob", 1)
    clock.shift(DAY)
    jobs.sweep()
    close_account(admin_client, ann)
    member = f"members/{ann.player.pk}/"
    urls = [bob.home + page for page in (f"?day={WEDNESDAY}", "?board=week", "events/", "members/")]
    urls += [bob.home + member, won.get_absolute_url(), unfinished.get_absolute_url()]
    for url in [*urls, f"{won.get_absolute_url()}{ann.player.pk}/1/"]:
        page = bob.get(url)
        assert ("Ann" in str(page), "A closed account" in page.words("main")) == (False, True), url
        assert not page.select(
            f"a[href*='challenge'], a[href^='/daily/'][href*='/{ann.player.pk}/1']"
        )
    assert "Ann" not in bob.csv(f"{won.get_absolute_url()}results.csv")
    assert "Bob invites you" in Member("Cy").get(f"/clubs/join/{club.token}/").words("main")
    assert "is closed" in bob.post(f"{bob.home}{member}hand-over/").words("main")

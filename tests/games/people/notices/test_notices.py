"""Who is told of what, and when a notice goes."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from games.contests.clubs import events, members
from games.models import Notice, Player, Topic, User
from games.people.accounts.services import delete_account
from games.people.notices import inbox
from games.people.notices.sending import notify
from tests.games.contests.clubs.club import open_event
from tests.games.friends.pair import Friend, meet, member, under_way
from tests.games.people.notices.told import challenge, listed, shown, unread
from tests.visitor import cards_named

pytestmark = pytest.mark.django_db


def player(name):
    return Player.objects.get_or_create(user=User.objects.get(username=name))[0]


def two_members():
    people = member("Ann"), member("Bob")
    player("Ann"), player("Bob")
    return people


def test_the_count_is_for_those_who_have_played_or_signed_in():
    guest = Friend()
    assert not guest.get("/").select("[data-notices]")
    guest.start()
    assert (unread(guest), unread(guest, guest.game.get_absolute_url())) == (0, 0)
    assert unread(member("Ann")) == 0


def test_a_turn_is_one_notice_which_goes_with_the_move():
    ann, bob = meet()
    ann.play("pass")
    assert (unread(ann), unread(bob)) == (0, 1)
    assert listed(bob) == ["Your turn against Ann (guest)"]
    assert unread(bob) == 0
    bob.reload()
    bob.play("pass")
    assert (listed(ann), listed(bob)) == (["Your turn against Bob (guest)"], [])


def test_opening_the_table_reads_its_notice():
    ann, bob = meet()
    ann.play("pass")
    bob.reload()
    assert (unread(bob), shown(bob)) == (0, [])


def test_no_notice_of_a_whole_game_names_a_card():
    people, texts = meet(hands=1), set()
    while not all(each.reload().select("[data-phase=game-over]") for each in people):
        for each in people:
            if each.reload().phase not in ("waiting", "game-over"):
                each.move() if each.page.moves else each.carry_on()
            texts |= set(map(str, Notice.objects.all()))
    assert len(texts) > 2
    assert not cards_named(" ".join(texts))


def test_only_the_other_player_has_a_resignation_to_read():
    ann, bob = under_way()
    ann.send(do="resign")
    assert (unread(ann), unread(bob)) == (0, 1)
    assert listed(bob) == ["Ann (guest) resigned, and you won"]


def test_a_call_of_time_is_told(time_machine):
    ann, bob = under_way(pace="live")
    time_machine.move_to(timezone.now() + timedelta(seconds=61))
    bob.across(do="call-time")
    assert listed(ann) == ["Bob (guest) has called time: you have 30 seconds to move"]


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ({}, "Bob has accepted your challenge"),
        ({"do": "cancel"}, "Bob has declined your challenge"),
    ],
)
def test_a_challenge_and_its_answer(answer, told):
    ann, bob = two_members()
    offer = challenge(ann, "Bob", hands=3)
    assert listed(bob) == ["Ann challenges you: Relaxed, 3 hands"]
    bob.post(offer, **answer)
    assert listed(ann) == [told]
    assert not any("challenges" in text for text in listed(bob))


@pytest.mark.parametrize("how", ["withdrawn", "expired", "host deleted"])
def test_a_challenge_that_no_longer_stands_is_not_listed(how, time_machine):
    ann, bob = two_members()
    offer = challenge(ann, "Bob")
    assert offer in str(ann.get("/friends/"))
    if how == "withdrawn":
        ann.post(offer, do="cancel")
    elif how == "expired":
        time_machine.move_to(timezone.now() + timedelta(days=8))
    else:
        delete_account(User.objects.get(username="Ann"))
    assert (unread(bob), listed(bob)) == (0, [])


def test_a_notice_follows_its_senders_name():
    ann, bob = under_way(member("Ann"))
    ann.send(do="resign")
    delete_account(User.objects.get())
    assert listed(bob) == ["A former player resigned, and you won"]


def test_a_clubs_changes_and_events():
    ann, bob = two_members()
    club = members.found(player("Ann"), "Knockers <b>")
    members.join(player("Bob"), club)
    organiser, event = club.memberships.get(is_organiser=True), open_event(club)
    jobs.sweep()
    jobs.sweep()
    assert (listed(ann), listed(bob)) == ([], [f"{event} is open at Knockers <b>"])
    events.close_now(organiser, event)
    members.hand_over(organiser, club.memberships.get(is_organiser=False))
    assert listed(bob) == ["You are now the organiser of Knockers <b>"]
    members.remove(club.memberships.get(is_organiser=True), player("Ann"))
    assert listed(ann) == ["The organiser has removed you from Knockers <b>"]


def test_one_page_shows_a_notice_and_a_hidden_or_covered_one_does_not():
    ann, bob = meet()
    ann.play("pass")
    assert (shown(bob, "hidden"), shown(bob, "covered")) == ([], [])
    assert (shown(bob), shown(bob)) == (["Your turn against Ann (guest)"], [])
    assert unread(bob) == 1


def test_a_kind_or_the_page_can_be_turned_off():
    ann, bob = meet()
    bob.post("/notices/settings/", topics=Topic.values, channels=["push"])
    ann.play("pass")
    assert (shown(bob), unread(bob)) == ([], 1)
    bob.post("/notices/settings/", topics=["end"], channels=["page"])
    assert (shown(bob), unread(bob), listed(bob)) == ([], 0, [])


def test_notices_are_exported_follow_a_guest_and_go_with_the_account():
    ann, bob = meet()
    member("Robert")
    ann.play("pass")
    bob.sign_in("Robert")
    (notice,) = json.loads(bob.download("json"))["notices"]
    assert (notice["kind"], notice["text"]) == ("turn", "Your turn against Ann (guest)")
    robert = player("Robert").pk
    delete_account(User.objects.get())
    assert not Notice.objects.filter(player=robert).exists()


def test_the_list_is_paged_and_takes_the_same_queries_however_long():
    ann, _ = two_members()
    notify(player("Ann").pk, Topic.CLUB, "first", "News", "/")
    few = ann.queries_for("/notices/")
    for number in range(inbox.MAX_COUNTED + 40):
        notify(player("Ann").pk, Topic.CLUB, number, f"News {number}", "/")
    assert unread(ann) == inbox.MAX_COUNTED
    assert ann.queries_for("/notices/") == few
    assert ann.get("/notices/", page=5).words("[data-notice]:last-child a") == "News"

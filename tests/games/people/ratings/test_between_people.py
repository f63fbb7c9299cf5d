import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.friends import heartbeat
from games.management.audit import all_faults
from games.models import Chair, Game, Player, Rating, RatingChange, User
from games.people.ratings.method import NEWCOMER
from tests.games.friends.pair import Friend, meet, under_way
from tests.games.people.ratings.rated import decide, rating
from tests.visitor import PASSWORD

pytestmark = pytest.mark.postgres


def test_each_is_rated_against_the_other_as_they_stood(ann, bob):
    decide("Bob", won=True)
    his = rating("Bob")
    under_way(ann, bob, rated="on")
    bob.reload()
    bob.send(do="resign")
    assert rating("Ann") == NEWCOMER.after(his, won=True)
    assert rating("Bob") == his.after(NEWCOMER, won=False)
    assert f"{rating('Ann').points}? (+" in ann.reload().words("#rating-change")
    assert list(all_faults()) == []


def test_leaving_after_a_look_at_the_cards_is_a_loss(ann, bob):
    bob.join(ann.invite(rated="on"))
    assert "unless" not in bob.page.words("#resign")
    assert bob.send(do="resign").words("#headline") == "You resigned"
    assert rating("Bob").points < 1500 < rating("Ann").points
    assert list(all_faults()) == []


def test_one_who_never_came_to_the_table_loses_nothing(ann, bob):
    bob.join(ann.invite(rated="on"))
    ann.post("/accounts/delete/", password=PASSWORD)
    assert bob.reload().words("#headline") == "No result"
    assert not Rating.objects.exists()
    assert list(all_faults()) == []


def test_running_out_of_time_before_a_first_move_counts_with_nobody_looking(ann, bob, time_machine):
    meet(ann, bob, rated="on", pace="live")
    time_machine.move_to(timezone.now() + timedelta(seconds=61))
    bob.across(do="call-time")
    assert "move or lose" in ann.reload().words("#turn")
    for _ in range(40):
        time_machine.shift(1)
        heartbeat.beat()
    assert rating("Ann").points < 1500 < rating("Bob").points
    assert RatingChange.objects.count() == 2


@pytest.mark.parametrize(("hers", "his", "moves"), [(10, 4, False), (9, 0, True), (10, 5, True)])
@pytest.mark.parametrize("loser", [0, 1])
def test_a_fresh_account_cannot_move_an_established_rating(ann, bob, hers, his, moves, loser):
    for name in ["Ann"] * hers + ["Bob"] * his:
        decide(name, won=False)
    before = rating("Ann")
    meet(ann, bob, rated="on")[loser].send(do="resign")
    assert (rating("Ann") != before) == moves
    assert ("stays as it was" in ann.reload().words("#rating-change")) != moves
    assert RatingChange.objects.filter(player__user__username="Bob").count() == his + 1
    assert list(all_faults()) == []


def test_the_audit_checks_that_a_rating_was_rightly_held(ann, bob):
    meet(ann, bob, rated="on")[0].send(do="resign")
    Chair.objects.update(rating_held=True)
    Rating.objects.all().delete()
    RatingChange.objects.all().delete()
    assert "missing from a rating" in " ".join(all_faults())


def test_a_fourth_game_in_a_day_is_unrated_and_each_form_says_so(ann, bob, time_machine):
    early = bob.invite(rated="on")
    for _ in range(3):
        assert "three games a day between you two are rated" in bob.get(
            ann.invite(rated="on")
        ).words("main")
        meet(ann, bob, rated="on")[0].send(do="resign")
    challenge = ann.get("/players/Bob/").select_one("a[href*=challenge]")["href"]
    for page in (ann.reload(), ann.get(early), ann.get(challenge)):
        assert "the next will be unrated" in page.words("main")
        assert not re.search("Rated (rematch|game to)", page.words("main .actions, main .small"))
    ann.rematch()
    bob.sit(bob.rematch())
    ann.join(early)
    assert (bob.game.rated, ann.game.rated) == (False, False)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert meet(ann, bob, rated="on")[0].game.rated


def by_herself(ann, admin_client):
    ann.post("/accounts/delete/", password=PASSWORD)


def by_staff(ann, admin_client):
    pk = User.objects.get(username="Ann").pk
    admin_client.post(f"/admin/games/user/{pk}/delete/", {"post": "yes"})


@pytest.mark.parametrize("delete", [by_herself, by_staff])
def test_a_deleted_account_loses_its_game_and_leaves_a_sound_rating(ann, bob, admin_client, delete):
    decide("Ann", won=True)
    under_way(ann, bob, rated="on")
    delete(ann, admin_client)
    assert not User.objects.filter(username="Ann").exists()
    (change,) = RatingChange.objects.all()
    assert (str(change.player), change.won, round(change.opponent_mean)) == ("Bob", True, 1576)
    assert Rating.objects.count() == 1
    assert list(all_faults()) == []
    assert '"rating"' in bob.download("json")


def test_a_guest_must_make_an_account_and_is_brought_back(ann):
    link, guest = ann.invite(rated="on"), Friend()
    page = guest.post(link)
    assert "Rated game to 100" in page.words()
    assert "a rated game needs an account" in page.select_one("[name=description]")["content"]
    assert not page.select("[data-action=continue]")
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)
    sign_up = page.select_one("main a.gold")["href"]
    guest.post(sign_up, username="Cy", password1=PASSWORD, password2=PASSWORD)
    assert link.endswith(sign_up.partition("next=")[2].replace("%2F", "/"))
    guest.join(link)
    assert guest.game.rated


def test_a_guest_cannot_host_one(you):
    assert "with an account" in you.post("/friends/", rated="on").words("[role=alert]")


def test_a_rematch_is_rated_again_and_says_so(ann, bob):
    under_way(ann, bob, rated="on")
    assert ann.send(do="resign").words("#rematch button") == "Rated rematch"
    ann.rematch()
    assert "Ann offers a rated rematch" in bob.reload().words("#rematch")
    bob.sit(bob.rematch())
    assert (bob.game.rated, bob.game.finished_at) == (True, None)


@pytest.mark.parametrize(
    ("first", "second", "rated"), [("on", "on", [True]), ("on", "", []), ("", "on", [])]
)
def test_play_anyone_pairs_a_rated_seek_only_with_a_rated_one(ann, bob, first, second, rated):
    ann.post("/friends/anyone/", rated=first)
    bob.post("/friends/anyone/", rated=second)
    assert [game.rated for game in Game.objects.all()] == rated


def test_keeping_someone_waiting_for_days_closes_rated_play(ann, bob, time_machine):
    under_way(ann, bob, rated="on")
    time_machine.move_to(timezone.now() + timedelta(days=3, seconds=1))
    link = bob.invite(rated="on")
    for url in ("/", "/friends/", "/friends/anyone/", link):
        assert "Bob has waited over 3 days" in ann.post(url, rated="on").words("main")
    ann.move()
    ann.move()
    ann.join(link)
    assert Game.objects.filter(rated=True).count() == 2


def test_nor_can_it_be_started_through_a_link_made_earlier(ann, bob, time_machine):
    link = ann.invite(rated="on")
    under_way(ann, bob, rated="on")
    time_machine.move_to(timezone.now() + timedelta(days=3, seconds=1))
    assert "Ann must move in another rated game" in bob.post(link).words("main")
    ann.reload()
    ann.send(do="resign")
    assert bob.join(link).select("#table")

"""Founding, joining, leaving, removing, handing over and closing."""

import json
from urllib.parse import unquote

import pytest
from django.core.exceptions import ValidationError

from engine.errors import IllegalError
from games.contests.clubs import members
from games.friends.forms import SeatForm
from games.models import Board, Club, Contest, Game, Membership, Player, Rating, Standing
from games.models.players import validate_name
from tests.games.contests.clubs.club import DAY, Member, account, enrol, open_event, score
from tests.games.contests.daily.field import finish
from tests.games.friends.pair import member, under_way
from tests.visitor import PASSWORD

BLANK_NAMES = ["\u3164", "\uffa0 \u115f", "\u1160\u200d", "\u2800", "\u200b\ufe0f", "\U00013441"]


def link_of(club):
    return f"/clubs/join/{club.token}/"


def roll(club):
    return {str(one): one.is_organiser for one in club.memberships.all()}


def test_a_guest_is_welcomed_and_cannot_found(you):
    page = you.get("/clubs/")
    assert page.select_one(".gold[href]")["href"] == "/accounts/signup/?next=%2Fclubs%2F"
    assert "500 members, and a player 20 clubs" in page.words("main")
    assert you.client.post("/clubs/", {"name": "Mine"}).url.startswith("/accounts/login/")
    assert not Club.objects.exists()


def test_a_new_club_shows_its_link_and_is_listed(ann, club):
    assert ann.get(ann.home).select_one("[data-invite]")["data-invite"].endswith(link_of(club))
    assert "Thursday Knockers 1 member · You are the organiser" in ann.get("/clubs/").words(".list")


def test_a_guest_signs_up_and_comes_back_to_join(you, club):
    page = you.get(link_of(club))
    assert "even those who stay off the leaderboards" in page.words("main")
    assert (Player.objects.count(), roll(club)) == (1, {"Ann": True})
    data = {"username": "Cy", "password1": PASSWORD, "password2": PASSWORD}
    back = you.post(page.select_one("main .gold")["href"], **data)
    assert (back.words("[data-action=continue]"), len(roll(club))) == ("Join the club", 1)
    for _ in range(2):
        assert "2 members" in you.post(link_of(club)).words(".banner")


def test_only_the_organiser_sees_the_link(bob, club):
    for page in ("", "members/", "events/", "manage/"):
        assert club.token not in str(bob.get(bob.home + page))


def test_a_replaced_link_is_dead_and_an_old_tab_does_not_replace_it_again(ann, bob, club):
    links = [ann.post(f"{ann.home}link/", token=club.token).select_one("#invite") for _ in "12"]
    assert links[0]["value"] == links[1]["value"]
    cy = Member("Cy")
    assert cy.join(club).response.status_code == 404
    with pytest.raises(IllegalError, match="replaced"):
        members.join(cy.player, club)
    cy.post(links[0]["value"])
    assert set(roll(club)) == {"Ann", "Bob", "Cy"}


def test_no_link_lets_a_removed_member_back_until_the_organiser_does(ann, bob, club):
    ann.remove(bob)
    ann.post(f"{ann.home}link/")
    club.refresh_from_db()
    page = bob.join(club)
    assert (page.response.status_code, page.words("main p[role]")) == (404, members.REMOVED)
    ann.post(ann.get(f"{ann.home}manage/").select_one(".list form")["action"])
    bob.join(club)
    assert roll(club) == {"Ann": True, "Bob": False}


def test_an_old_link_still_takes_a_member_to_the_club(ann, bob, club, you):
    for _ in range(2):
        ann.post(f"{ann.home}link/")
    assert bob.client.get(link_of(club)).url == bob.home
    assert link_of(club) in unquote(you.get(link_of(club)).select_one("main .small a")["href"])
    bob.leave()
    assert bob.join(club).response.status_code == 404


def test_one_who_leaves_first_can_still_be_barred(ann, bob, club):
    cy, page = Member("Cy", club), f"{ann.home}members/{bob.player.pk}/"
    bob.leave()
    for missing in (cy.get(page), ann.post(f"{page}hand-over/")):
        assert missing.response.status_code == 404
        assert "They may have left" in missing.words("main")
    assert ann.get(page).words("h1") == "Keep Bob out?"
    ann.remove(bob)
    assert members.REMOVED in bob.join(club).words("main")
    assert json.loads(bob.download("json"))["former_clubs"] == [{"name": "Thursday Knockers"}]


def test_an_organiser_cannot_bar_or_name_a_stranger(ann, club):
    page = ann.remove(Member("Zoe"))
    assert (page.response.status_code, "Zoe" in page.words()) == (404, False)
    assert not club.removals.exists()


def test_the_organiser_cannot_remove_themselves(ann, bob, club):
    assert "can leave" in ann.remove(ann).words("main")
    assert len(roll(club)) == 2


def test_after_handing_over_an_old_tab_can_do_nothing(ann, bob, club):
    stale = club.memberships.get(player=ann.player)
    ann.post(f"{ann.home}members/{bob.player.pk}/hand-over/")
    assert "Only the club’s organiser" in ann.remove(bob).words("main")
    with pytest.raises(IllegalError, match="Only the club’s organiser"):
        members.close(stale)
    assert roll(club) == {"Ann": False, "Bob": True}


def test_handing_over_to_one_who_has_just_left_changes_nothing(bob, club):
    you, gone = club.memberships.order_by("pk")
    bob.leave()
    with pytest.raises(IllegalError, match="still yours"):
        members.hand_over(you, gone)
    assert roll(club) == {"Ann": True}


@pytest.mark.parametrize("how", ["leaves", "deletes the account", "is deleted by staff"])
def test_the_club_passes_to_its_oldest_member(ann, club, how, admin_client):
    enrol(club, "Zoe", "Abe")
    assert "Zoe , the longest-standing" in ann.get(f"{ann.home}leave/").words("main")
    if how == "leaves":
        ann.leave()
    elif how == "deletes the account":
        ann.delete_account()
    else:
        admin_client.post(f"/admin/games/user/{ann.player.user_id}/delete/", {"post": "yes"})
    assert (roll(club), Club.objects.get().size) == ({"Zoe": True, "Abe": False}, 2)


def test_the_last_to_leave_closes_it(ann, club):
    assert "the club will close" in ann.get(f"{ann.home}leave/").words("main")
    ann.leave()
    assert not Club.objects.exists()


def test_closing_takes_all_but_the_members_games(ann, bob, club, clock):
    finish("Bob", 5)
    clock.shift(DAY)
    event = open_event(club)
    open_event(club)
    score(event, "Ann", 1, 2, 3)
    bob.enter(event)
    bob.table(board="week")
    assert "2 events are open" in ann.get(f"{ann.home}close/").words(".notice")
    ann.post(f"{ann.home}close/")
    assert [model.objects.count() for model in (Club, Membership, Game)] == [0, 0, 3]
    assert [contest.pk for contest in Contest.objects.filter(day=None)] == [event.pk]
    assert not Board.objects.filter(kind="club").exists()
    assert not Standing.objects.exclude(board__in=Board.objects.all()).exists()
    assert "the club that set these hands has closed" in bob.reload().words(".unranked")
    assert bob.play_until("game-over").words(".ending [data-action=continue]") == "Review"


def test_a_full_club_says_so(bob, club):
    Club.objects.update(size=500)
    assert "it has 500 members" in Member("Cy").join(club).words("main")
    with pytest.raises(IllegalError, match="full"):
        members.join(account("Cy"), club)
    assert bob.join(club).select(".banner")


def test_a_player_has_twenty_clubs(club):
    cy = Member("Cy")
    for number in range(20):
        members.found(cy.player, f"Club {number}")
    refused = cy.post("/clubs/", name="One more")
    assert refused.words(".notice.bad") == members.TOO_MANY_CLUBS
    assert refused.select_one("[name=name]")["value"] == "One more"
    assert members.TOO_MANY_CLUBS in cy.join(club).words("main")
    assert cy.player.memberships.count() == 20


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("  ", "Give it a name"),
        ("x" * 41, "at most 40"),
        ("…", "letter or digit"),
        *((name, "that can be seen") for name in BLANK_NAMES),
        ("Club\u202ebulC", "control character"),
        ("Club\x07", "control character"),
    ],
)
def test_a_bad_name_is_refused(ann, name, fault):
    assert fault in ann.post("/clubs/", name=name).words(".notice.bad")
    assert not Club.objects.exists()


@pytest.mark.parametrize("name", BLANK_NAMES)
def test_no_event_account_or_guest_has_a_name_that_cannot_be_seen(ann, club, name):
    assert "that can be seen" in ann.set_event(name=name).words(".notice.bad")
    assert not SeatForm({"name": name}, player=None).is_valid()
    with pytest.raises(ValidationError, match="letters and digits"):
        validate_name(name)


def test_names_stay_text(ann):
    name = '<b id="x">Ann\'s</b> & "co" ♠'
    club = ann.found(name)
    event = ann.set_event(name=name).response.request["PATH_INFO"]
    pages = [ann.get(url) for url in ("/clubs/", ann.home, event, f"{event}end/")]
    pages += [Member("Cy").get(link_of(club)), ann.post(event), ann.get("/history/"), ann.leave()]
    for page in pages:
        assert (page.select("#x"), name in page.words("main")) == ([], True)


def test_renaming(ann, club):
    assert ann.post(f"{ann.home}manage/", name=" Friday\n Gin ").words("h1") == "Friday Gin"


def test_members_see_ratings_and_records_even_of_one_who_stays_off_the_tables(ann, club):
    cy, di = under_way(member("Cy"), member("Di"))
    di.send(do="resign")
    enrol(club, "Cy", "Di")
    Player.objects.filter(user__username="Cy").update(listed=False)
    Player.objects.filter(user__username="Di").update(takes_challenges=False)
    Rating.objects.create(
        player=account("Cy"), mean=1612, deviation=30, played_at=cy.game.played_at
    )
    assert di.get(f"{ann.home}members/").words(".rivals") == (
        "Cy 1612 · You won 0, lost 1 Challenge Cy Ann organiser unrated Challenge Ann Di unrated"
    )
    page = ann.get(f"{ann.home}members/{account('Cy').pk}/")
    assert page.words(".rivals") == "Ann organiser unrated · No games Di unrated · Cy won 1, lost 0"
    assert "Player’s page" not in page.words("main")
    ann.post(page.select_one("main .gold")["href"])
    assert account("Cy").offers.get().host == ann.player

from datetime import timedelta

import pytest

from games import jobs
from games.friends import invitations
from games.management.audit import all_faults
from games.models import Chair, Game, Invitation, Player
from games.support.limits import Limit
from tests.games.friends.pair import HTMX, Friend, meet, member
from tests.games.test_races import at_once


def test_two_guests_play_a_whole_game_from_one_link_with_the_forms_defaults():
    ann, bob = Friend(), Friend()
    link = ann.invite()
    bob.join(link)
    ann.sit(ann.get(link))
    assert (ann.game.pace, ann.game.rules.target) == ("relaxed", 100)
    assert [str(chair) for chair in ann.game.seats] == ["Judith (guest)", "David (guest)"]
    while {ann.page.phase, bob.page.phase} != {"game-over"}:
        for person in (ann, bob):
            person.catch_up()
            if person.page.phase not in ("waiting", "game-over"):
                person.step()
    winner, loser = (ann, bob) if ann.game.winner == 0 else (bob, ann)
    assert winner.page.words("#headline") == "The game is yours"
    assert ["Won" in person.get("/history/").words(".list") for person in (winner, loser)] == [1, 0]
    assert list(all_faults()) == []


def test_the_options_pace_and_faces_reach_the_table():
    ann, bob = Friend(), Friend()
    link = ann.invite(target=150, oklahoma="on", pace="live", face="JC", name="Ann")
    page = bob.get(link)
    assert "Ann (guest) invites you to play Game to 150, Oklahoma. Live pace" in page.words("main")
    page = bob.join(link, face="KD")
    assert [use["href"][-2:] for use in page.select(".seat use")] == ["JC", "KD"]
    assert (bob.game.oklahoma, bob.game.target, bob.game.pace) == (True, 150, "live")
    assert page.words("#presence") == "Ann Guest, away"


def test_opening_the_link_takes_no_seat_and_stores_nothing():
    link = Friend().invite()
    assert Friend().get(link).select_one("[data-action=continue]").text == "Take the seat"
    assert (Game.objects.count(), Player.objects.count()) == (0, 1)


def test_the_host_cannot_take_the_other_seat():
    ann = Friend()
    link = ann.invite()
    assert ann.post(link).select("[data-invite]")
    assert not Game.objects.exists()


def test_the_waiting_host_is_sent_on_once_the_seat_is_taken():
    ann = Friend()
    link = ann.invite()
    assert "HX-Refresh" not in ann.client.get(link, headers=HTMX)
    Friend().join(link)
    assert ann.client.get(link, headers=HTMX)["HX-Refresh"] == "true"
    assert ann.get(link).select("#table")


def test_a_spent_link_leads_its_players_to_the_table_and_tells_others_why_not():
    link, bob = Friend().invite(), Friend()
    bob.join(link)
    assert bob.post(link).select("#table")
    for page in (Friend().get(link), Friend().post(link)):
        assert page.response.status_code == 410
        assert "Someone else has taken the seat" in page.words("main")
    assert (Game.objects.count(), Player.objects.count()) == (1, 2)


def test_only_the_host_can_cancel():
    ann, bob = Friend(), Friend()
    link = ann.invite()
    assert bob.post(link, do="cancel").response.status_code == 409
    assert ann.post(link, do="cancel").words(".notice") == "The invitation is cancelled."
    assert "has been cancelled" in bob.post(link).words("main")


def test_cancelling_too_late_leads_to_the_game():
    ann = Friend()
    link = ann.invite()
    Friend().join(link)
    assert "taken before you cancelled" in ann.post(link, do="cancel").words("#table")


def test_a_link_lasts_a_week_and_is_forgotten_a_month_later(time_machine):
    link = Friend().invite()
    time_machine.move_to(Invitation.objects.get().expires_at - timedelta(minutes=1))
    assert Friend().get(link).response.status_code == 200
    time_machine.shift(timedelta(minutes=2))
    assert "has expired" in Friend().post(link).words("main")
    time_machine.shift(invitations.REMEMBERED)
    jobs.clear_abandoned()
    assert not Invitation.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_of_several_who_press_at_once_one_sits_down():
    link = Friend().invite()
    statuses = at_once(4, lambda: Friend().client.post(link).status_code)
    assert (sorted(statuses), Game.objects.count()) == ([302, 410, 410, 410], 1)


def test_the_limit_on_open_invitations_is_named_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(invitations, "MAX_OPEN_INVITATIONS", 2)
    ann = Friend()
    link, _ = ann.invite(), ann.invite()
    page = ann.post("/friends/", name="Annie", pace="live")
    assert "You have 2 invitations open" in page.words(".notice")
    assert page.select_one("[name=name]")["value"] == "Annie"
    ann.post(link, do="cancel")
    assert ann.invite()


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"name": "<b>Ann</b>"}, "letters and digits"),
        ({"name": "Ann (guest)"}, "letters and digits"),
        ({"name": "Loretta"}, "reserved"),
        ({"name": "a" * 21}, "at most 20"),
        ({"name": "\ufdfa\ufdfa"}, "at most 20"),
        ({"face": "2C"}, "one of the Company"),
    ],
)
def test_a_bad_name_or_face_is_refused_by_host_and_joiner_alike(fields, complaint):
    link = Friend().invite()
    for url in ("/friends/", link):
        assert complaint in Friend().post(url, **fields).words(".notice")
    assert (Invitation.objects.count(), Game.objects.count()) == (1, 0)


def test_an_account_plays_under_its_own_name_and_a_guest_cannot_borrow_it():
    ann, bob = meet(Friend(), member("Ann"))
    assert bob.reload().words("#terms") == "Against Ann (guest) · Relaxed pace"
    assert ann.reload().words("#terms") == "Against Ann · Relaxed pace"


def test_signing_up_keeps_the_seat_and_the_open_links():
    ann, bob = meet()
    link = ann.invite()
    ann.sign_up("Annabel")
    assert ann.play("pass").phase == "waiting"
    assert bob.reload().words("#presence") == "Annabel Here"
    assert "Annabel invites you" in bob.get(link).words("h1")


def test_signing_in_to_the_other_seat_ends_the_game_without_a_result():
    ann, bob = meet(member("Ann"))
    ann.play("take, knock QD")
    bob.sign_in("Ann")
    ann.reload()
    assert "both seats were yours" in ann.play_until("game-over").words(".ending")
    assert (ann.game.winner, ann.get("/history/").words(".result b")) == (None, "No result")
    assert not ann.get("/stats/", level="people").select(".tiles")
    assert list(all_faults()) == []


def test_a_guest_who_is_cleared_away_leaves_no_name_and_no_game_waiting(time_machine):
    ann, _ = meet(Friend(), member("Bob"))
    time_machine.move_to(ann.game.started_at + timedelta(days=420))
    jobs.clear_abandoned()
    assert list(Chair.objects.order_by("seat").values_list("guest_name", flat=True)) == ["", ""]
    assert (str(Game.objects.get().seats[0]), Game.objects.get().stopped) == (
        "A former player",
        "early",
    )


def test_the_hosts_face_cannot_be_chosen():
    link, bob = Friend().invite(face="QH"), Friend()
    assert [face["value"] for face in bob.get(link).select("[name=face][disabled]")] == ["QH"]
    bob.join(link, face="QH")
    assert [(chair.face, chair.guest_name) for chair in bob.game.seats] == [
        ("QH", "Judith"),
        ("KS", "David"),
    ]


def test_the_limit_on_new_games_is_the_joiners_and_not_the_hosts(monkeypatch):
    monkeypatch.setattr("games.support.limits.NEW_GAMES", Limit("new games", 1))
    ann, bob = Friend(), Friend()
    ann.start()
    assert bob.join(ann.invite()).select("#table")
    assert bob.client.post(ann.invite()).status_code == 429

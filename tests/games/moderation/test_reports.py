"""Reporting, from each place where a name appears."""

import json
from datetime import timedelta

import pytest

from games import jobs
from games.models import Player, Report
from games.people.accounts.services import delete_account
from games.support import limits
from games.templatetags.moderation import report_link
from tests.games.contests.clubs.club import Member, open_event, score
from tests.games.contests.daily.field import finish
from tests.games.friends.pair import Friend, meet
from tests.games.moderation.strangers import links_to_report, press, report

pytestmark = pytest.mark.usefixtures("db")


def reportable(visitor, address):
    """The names that can be reported from a page."""
    return {visitor.get(link).words("h1") for link in links_to_report(visitor.get(address))}


def test_a_player_is_reported_from_wherever_they_are_named(ann, rude):
    assert reportable(ann, "/players/Rude/") == {"Rude"}
    assert reportable(ann, "/players/Ann/") == set()
    Player.objects.update(listed=False)
    rude.post("/lobby/")
    meet(ann, rude)
    for address in ("/lobby/", rude.invite(), ann.game.get_absolute_url()):
        assert reportable(ann, address) == {"Rude"}, address
    assert reportable(ann, Friend().invite(name="Gus")) == {"Gus (guest)"}


def test_a_shared_deal_leads_to_its_sharer_and_to_those_who_played_it(ann, rude):
    hand = rude.finish_worked_hand()
    rude.post(f"{hand.get_absolute_url()}share/")
    link = hand.shares.get().get_absolute_url()
    assert reportable(ann, link) == {"Rude"}
    ann.sit(ann.post(link))
    ann.play("take, knock QD")
    ann.carry_on()
    assert reportable(rude, hand.get_absolute_url()) == {"Ann"}


def test_a_club_its_events_and_its_members_are_reported_from_their_pages(monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    rude, bob = Member("Rude"), Member("Bob")
    club = rude.found("Knockers")
    assert reportable(bob, f"/clubs/join/{club.token}/") == {"Knockers", "Rude"}
    bob.join(club)
    event = open_event(club)
    score(event, "Rude", 1, 2, 3)
    finish("Rude", 5)
    assert "Rude" in reportable(bob, bob.home)
    assert reportable(bob, f"{bob.home}members/") == {"Knockers"}
    assert reportable(bob, f"{bob.home}members/{rude.player.pk}/") == {"Rude"}
    assert reportable(bob, event.get_absolute_url()) == {"The Cup", "Rude"}
    assert "Choose a reason" in report(bob, club, "cheating").words(".notice.bad")


def test_only_a_signed_address_names_anybody(ann, rude):
    signature = report_link(ann.player).rpartition(":")[2]
    forged = f"{report_link(rude.player).rpartition(':')[0]}:{signature}"
    assert [ann.client.get(url).status_code for url in (forged, "/report/1/")] == [404, 404]


def test_a_newcomer_can_report_and_a_second_report_replaces_the_first(you, rude):
    report(you, rude.player)
    assert "with the staff: cheating" in report(you, rude.player, "cheating").words("main")
    assert list(Report.objects.values_list("name", "reason")) == [("Rude", "cheating")]
    assert not rude.player.notices.exists()


def test_nobody_reports_themselves(ann):
    assert report(ann, ann.player).words("h1") == "Change your name"
    assert not Report.objects.exists()


def test_one_address_has_a_limit(rude, monkeypatch):
    monkeypatch.setattr(limits, "REPORTS", limits.Limit("reports", 2))
    assert [report(Friend(), rude.player).response.status_code for _ in range(3)] == [200, 200, 429]


def test_reports_by_and_of_a_guest_follow_them_once(ann, rude):
    guest, _ = meet()
    for reporter, named in ((guest, rude.player), (ann, rude.player), (rude, ann.player)):
        report(reporter, named)
    for reporter in (rude, Friend()):
        report(reporter, guest.game.seats[0])
    guest.sign_in("Ann")
    waiting = Report.objects.exclude(reporter=None)
    assert sorted(waiting.values_list("subject", "player")) == sorted(
        (f"player-{one.pk}", one.pk) for one in (ann.player, ann.player, rude.player)
    )


def test_a_report_is_its_makers_data_and_outlasts_them(ann, rude):
    report(ann, rude.player)
    assert json.loads(ann.download("json"))["reports"][0]["name"] == "Rude"
    assert "reports" not in json.loads(rude.download("json"))
    delete_account(ann.player.user)
    assert Report.objects.get().reporter is None
    delete_account(rude.player.user)
    assert not Report.objects.exists()


def test_a_report_goes_a_year_after_its_ruling(ann, rude, admin_client, time_machine):
    report(ann, rude.player)
    press(admin_client, "dismiss")
    report(rude, ann.player)
    time_machine.move_to(Report.objects.get(name="Rude").ruled_at + timedelta(days=366))
    jobs.clear_abandoned()
    assert Report.objects.get().name == "Ann"

"""What staff see of reports, and what each press does."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from games import jobs
from games.models import Attempt, Club, Game, Notice, Player, Report, Share, User
from tests.games.contests.clubs.club import Member, open_event, score
from tests.games.contests.daily.field import board, finish
from tests.games.friends.pair import Friend, meet, under_way
from tests.games.moderation.strangers import QUEUE, block, press, report, told
from tests.visitor import PASSWORD, Page

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture(autouse=True)
def _easy_par(monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)


def log():
    return [(one.object_repr, one.get_change_message()) for one in LogEntry.objects.order_by("pk")]


def test_reports_of_one_name_are_one_card_with_what_is_needed_to_judge(ann, rude, admin_client):
    report(ann, rude.player)
    report(Friend(), rude.player, "cheating")
    block(ann, rude.player)
    (card,) = Page(admin_client.get(QUEUE)).select(".case")
    assert card.words("h2") == "Rude account · 2 reports waiting"
    assert "An offensive name . From Ann" in card.words("li")
    assert "Blocked by 1 player" in card.words("dl")
    assert Page(admin_client.get("/admin/")).words("#waiting") == "Reports to judge: 1"
    assert not press(admin_client, "dismiss").select(".case")
    assert (told(rude.player), log()) == ([], [("Rude", "Dismissed, on a report of Rude.")])
    report(ann, rude.player)
    assert Page(admin_client.get(QUEUE)).words(".case").count("Dismissed") == 2


def test_renaming_changes_a_frozen_table_at_once_and_tells_the_player(
    ann, rude, admin_client, time_machine
):
    day = str(finish("Rude", 30).day_id)
    time_machine.move_to(timezone.now() + timedelta(days=3))
    jobs.sweep()
    assert ["1", "Rude"] in [row[:2] for row in board(ann, day=day)]
    report(ann, rude.player)
    press(admin_client, "rename")
    name = User.objects.get(player=rude.player).username
    assert name.startswith("Player ")
    assert ["1", name] in [row[:2] for row in board(ann, day=day)]
    assert f"The staff have changed your name to {name}" in rude.get("/notices/").words("main")
    assert log() == [("Rude", f"Renamed to {name}, on a report of Rude.")]
    assert (
        "taken that name away"
        in rude.post("/accounts/name/", name="RUDE", password=PASSWORD).words()
    )
    assert rude.post("/accounts/name/", name="Polite", password=PASSWORD).words("h1") == "Polite"


def test_one_whom_staff_renamed_can_still_sign_in_by_the_name_that_they_know(
    ann, rude, admin_client, time_machine
):
    report(ann, rude.player)
    press(admin_client, "rename")
    time_machine.move_to(timezone.now() + timedelta(days=200))
    jobs.clear_abandoned()
    back = Friend()
    back.sign_in("rude")
    assert "changed your name" in back.get("/notices/").words("main")


def test_a_guest_loses_their_name_at_every_table(admin_client):
    ann, bob = meet()
    link = bob.invite(name="Bob")
    report(ann, ann.game.seats[1])
    assert not Page(admin_client.get(QUEUE)).select("button[value=close]")
    press(admin_client, "rename")
    pages = [ann.reload(), ann.get(link), ann.get("/notices/"), ann.get("/history/")]
    assert not any("Bob" in page.words() for page in pages)
    assert "taken away the name" in told(ann.game.seats[1].player)[0]


def test_closing_tells_by_mail_and_at_sign_in_and_leaves_nobody_waiting(
    ann, admin_client, mailoutbox, django_capture_on_commit_callbacks
):
    rude = Friend()
    rude.sign_up("Rude", email="rude@example.com")
    rude.confirm(mailoutbox.pop())
    under_way(ann, rude)
    link, player = rude.invite(), Player.objects.get(user__username="Rude")
    report(ann, player, "cheating")
    with django_capture_on_commit_callbacks(execute=True):
        press(admin_client, "close")
    why = "The staff have closed your account, for this: cheating."
    assert (mailoutbox[-1].to, why in mailoutbox[-1].body) == (["rude@example.com"], True)
    assert why in Friend().sign_in("Rude").words("main")
    assert "staff" not in Friend().sign_in("Rude", "a wrong guess").words("main")
    assert (Game.objects.get().winner, ann.client.get(link).status_code) == (0, 410)
    assert "Rude" not in ann.reload().words() + ann.get("/notices/").words()

    press(admin_client, "reopen", state="ruled")
    rude.sign_in("Rude")
    assert "The staff have reopened your account" in rude.get("/notices/").words("main")
    assert [what.partition(",")[0] for _, what in log()] == ["Closed", "Reopened"]


@pytest.fixture
def club():
    """Rude Club has the Rude Cup, which Bob has been told of and Cy has played."""
    club = Member("Org").found("Rude Club")
    Member("Bob", club), Member("Cy", club)
    event = open_event(club)
    club.events.update(name="Rude Cup")
    Notice.objects.update(text="Rude Cup is open at Rude Club")
    score(event, "Cy", 1, 2, 3)
    return club


def seen_by_members():
    return " ".join(
        Member(name).get(url).words()
        for name in ("Bob", "Cy")
        for url in ("/", "/notices/", "/history/", "/clubs/")
    )


def test_a_club_and_an_event_are_renamed_wherever_they_are_named(club, admin_client):
    for named in (club, club.events.get()):
        assert named.name in seen_by_members()
        report(Member("Bob"), named)
        assert "Organiser Org" in Page(admin_client.get(QUEUE)).words("dl")
        press(admin_client, "rename")
        assert named.name not in seen_by_members()
    texts = [text.rpartition(" ")[0] for text in told(Member("Org").player)]
    assert texts == [
        "The staff have changed your club’s name to Club",
        "The staff have changed your event’s name to Event",
    ]


def test_closing_a_club_leaves_its_members_their_games(club, admin_client):
    report(Member("Bob"), club)
    address = Page(admin_client.get(QUEUE)).select_one(".acts a")["href"]
    admin_client.post(address, {"post": "yes"})
    assert (Club.objects.count(), Report.objects.count(), Attempt.objects.count()) == (0, 0, 1)
    assert "Rude" not in seen_by_members()
    assert told(Member("Cy").player) == ["The staff have closed a club that you were in"]
    assert [name for name, _ in log()] == ["Rude Club"]


def test_the_admin_shows_no_link_or_card_of_a_club_and_renames_by_hand(club, admin_client):
    for named in (club, event := club.events.get()):
        url = f"/admin/games/{named._meta.model_name}/{named.pk}/change/"
        page = str(Page(admin_client.get(url)))
        assert not any(secret in page for secret in (club.token, event.seed, event.decks[0]))
        admin_client.post(url, {"name": "Fine"})
    assert Game.objects.get().title == "Fine, Fine"
    assert [what for _, what in log()] == ["Renamed from Rude Club.", "Renamed from Rude Cup."]


def test_a_press_acts_once_and_never_on_staff(ann, rude, admin_client):
    report(ann, rude.player)
    address = f"{QUEUE}{Report.objects.get().pk}/act/"
    for act in ("rename", "rename", "close", "nonsense"):
        admin_client.post(address, {"act": act})
    assert len(log()) == 1
    User.objects.filter(username="Ann").update(is_staff=True)
    report(rude, ann.player)
    assert Page(admin_client.get(QUEUE)).words(".acts") == "Dismiss"


def test_acting_takes_the_permission_to_change_reports(ann, rude):
    report(ann, rude.player)
    helper, client = User.objects.create_user("Helen", is_staff=True), Client()
    client.force_login(helper)
    address, statuses = f"{QUEUE}{Report.objects.get().pk}/act/", []
    for permission in ("view_report", "change_report"):
        helper.user_permissions.add(Permission.objects.get(codename=permission))
        statuses.append(client.post(address, {"act": "close"}).status_code)
    assert statuses == [403, 302]
    assert rude.client.post(address, {"act": "reopen"}).url.startswith("/admin/login/")
    assert not User.objects.get(username="Rude").is_active


def test_every_other_act_of_staff_is_logged_and_told(rude, admin_client):
    attempt, hand = finish("Rude", 5), rude.finish_worked_hand()
    link = Share.objects.create(seat=0, hand=hand)
    user, entry = f"user/{rude.player.user_id}/", {"_selected_action": attempt.pk}
    acts = [
        ("attempt/", {"action": "hide", **entry}, "hidden your entry"),
        ("attempt/", {"action": "show", **entry}, "put back your entry"),
        (f"attempt/{attempt.pk}/delete/", {"post": "yes"}, "deleted a game"),
        (f"share/{link.pk}/delete/", {"post": "yes"}, "closed your link"),
        (f"game/{hand.game_id}/delete/", {"post": "yes"}, "deleted a game of yours: Game to 100"),
        (f"player/{rude.player.pk}/change/", {}, "changed your settings"),
        (f"{user}password/", dict.fromkeys(("password1", "password2"), PASSWORD), "your password"),
        (
            f"{user}change/",
            {"username": "Rude", "is_active": "on", "email": "a@example.com"},
            "e-mail",
        ),
        (f"{user}change/", {"username": "Staff Rudi", "is_active": "on"}, "name to Staff Rudi"),
        (f"{user}change/", {"username": "Staff Rudi"}, "closed your account"),
    ]
    for number, (address, data, words) in enumerate(acts, start=1):
        admin_client.post(f"/admin/games/{address}", data)
        assert (words in " ".join(told(rude.player)), len(log())) == (True, number), address
    shown = Page(admin_client.get("/admin/admin/logentry/")).words("#result_list")
    assert "it was Rude" in shown
    assert "closed" in shown

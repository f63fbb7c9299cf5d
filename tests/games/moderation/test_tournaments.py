"""Reports, blocks and the acts of staff, where they meet a tournament."""

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from games import jobs
from games.contests.clubs import members
from games.contests.tournaments import entries, planning, season
from games.contests.tournaments.audit import tournament_faults
from games.models import Club, Game, Notice, Player, Report, Tournament, User
from games.moderation import staff
from games.templatetags.moderation import report_link
from tests.games.contests.clubs.club import Member, account, enrol
from tests.games.contests.tournaments import evening
from tests.games.friends.pair import Friend
from tests.games.moderation.strangers import QUEUE, block, links_to_report, press, report, told
from tests.visitor import Page

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def club():
    club = Member("Org").found("Rude Club")
    enrol(club, "Ann", "Bob", "Cy", "Di", "Ed")
    return club


@pytest.fixture
def public():
    User.objects.filter(player=account("Helen")).update(is_staff=True)
    tournament = planning.set_public(account("Helen"), evening.plan())
    for name in ("Ann", "Shy"):
        evening.enter(tournament, name)
    Player.objects.filter(user__username="Shy").update(listed=False)
    return tournament


def all_words():
    """Every name, title and notice that is stored."""
    columns = {Tournament: "name", Game: "title", Notice: "text"}
    return " ".join(
        text
        for model, name in columns.items()
        for text in model.objects.values_list(name, flat=True)
    )


def log():
    return [one.get_change_message() for one in LogEntry.objects.order_by("pk")]


def admin_page(row):
    return f"/admin/games/{row._meta.model_name}/{row.pk}/change/"


def seated(tournament, name):
    person, game = Friend(), evening.table_of(tournament, name).game
    person.client.force_login(account(name).user)
    person.seat = game.chair_of(account(name).pk).seat
    person.sit(person.get(game.get_absolute_url()))
    return person


def test_a_name_leads_to_its_report_only_for_those_who_are_shown_it(public):
    ann, shy = (report_link(account(name)) for name in ("Ann", "Shy"))
    url, own = public.get_absolute_url(), report_link(public)

    def links(visitor, page=""):
        return set(links_to_report(visitor.get(url + page))) - {own}

    assert (links(Friend()), links(Member("Ann"))) == ({ann}, {ann, shy})
    planning.start_now(public, account("Helen"))
    for page in ("", "tables/", "crosstable/"):
        assert (links(Friend(), page), links(Member("Ann"), page)) == ({ann}, {ann, shy}), page
    assert links(Member("Ann"), "screen/") == set()


def test_a_public_one_is_reported_from_its_page_and_renamed(public, admin_client):
    visitor = Friend()
    address = visitor.get(public.get_absolute_url()).select_one("#to-report")["href"]
    assert visitor.post(address, reason="offensive").words("h1") == "The Cup"
    assert "Organiser The staff" in Page(admin_client.get(QUEUE)).words("dl")
    assert not press(admin_client, "rename").select(".case")
    assert Tournament.objects.get().name.startswith("Tournament ")


def test_renaming_reaches_its_games_notices_and_repeat(club, admin_client):
    cup = evening.under_way(club, "Ann Bob Cy Di Ed", name="Foul Cup", repeats=True)
    evening.finish_round(cup)
    evening.start(cup)
    other = evening.set_up(Member("Zed").found(), name="Foul Cup")
    for one in club.tournaments.all():
        report(Member("Bob"), one)
    seen = cup.revision
    assert not press(admin_client, "rename").select(".case")
    cup.refresh_from_db()
    assert cup.revision > seen
    assert [one.name for one in club.tournaments.all()] == [cup.name] * 2
    assert Tournament.objects.get(name="Foul Cup") == other
    assert all_words().count("Foul") == 1
    assert {game.title for game in Game.objects.all()} == {f"{cup}, round {n}" for n in (1, 2)}
    assert Notice.objects.filter(text=f"You play {{who}} in round 2 of {cup}").count() == 4
    assert told(account("Org")) == [f"The staff have changed your tournament’s name to {cup}"]
    assert log() == [f"Renamed to {cup}, on a report of Foul Cup."]


@pytest.mark.parametrize("name", ["who", "o"])
def test_a_short_name_is_replaced_only_as_a_word(club, name):
    staff.rename(evening.under_way(club, "Ann Bob", name=name), "Fine")
    assert evening.told("Ann") == ["You play Bob in round 1 of Fine"]


def test_a_walk_in_loses_their_name_all_season(club, admin_client):
    for spelling in ("Foul Fred", "FOUL FRED"):
        cup = evening.set_up(club, "Ann", has_real_cards=True)
        for name in (spelling, "Gran"):
            entries.add_walk_in(cup, account("Org"), name)
        planning.end_now(evening.start(cup), account("Org"))
    report(Member("Ann"), cup)
    card = Page(admin_client.get(QUEUE))
    assert "Walk-ins FOUL FRED, Gran" in card.words("dl")
    fred = cup.entrants.get(walk_in="FOUL FRED")
    admin_client.post(card.select_one(".acts a")["href"], {"name": cup.name, "walk_ins": fred.pk})
    fred.refresh_from_db()
    places = season.season(club, cup.local_date, cup.local_date.replace(year=9999))
    assert {one.name: one.played for one in places} == {"Ann": 2, "Gran (walk-in)": 2, str(fred): 2}
    assert "foul" not in Member("Ann").get(cup.get_absolute_url()).words().lower()
    assert links_to_report(Member("Bob").get(f"{club.get_absolute_url()}season/")) == [
        report_link(account("Ann"))
    ]
    assert log() == [f"Renamed FOUL FRED (walk-in) to {fred.walk_in}."]
    assert fred.walk_in in told(account("Org"))[0]
    assert Report.objects.get().ruling == "renamed"


def test_a_note_is_on_its_club_s_card_and_can_be_cleared(club, admin_client):
    members.pin_note(evening.organiser_of(club), "Buy <b>pills</b>")
    report(Member("Bob"), club, "advertising")
    assert "Pinned note Buy <b>pills</b>" in Page(admin_client.get(QUEUE)).words("dl")
    assert not press(admin_client, "clear").select(".case")
    assert told(account("Org")) == ["The staff have cleared the note of Rude Club"]
    assert Club.objects.get().note == ""
    members.pin_note(evening.organiser_of(club), "More pills")
    admin_client.post(admin_page(club), {"name": club.name, "clear_the_note": "on"})
    assert Club.objects.get().note == ""
    assert log() == ["Cleared the note, on a report of Rude Club.", "Cleared the note."]


def test_staff_who_may_only_look_change_nothing(club):
    helper, client = User.objects.create_user("Helen", is_staff=True), Client()
    helper.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(helper)
    for row in (club, evening.set_up(club)):
        assert client.get(admin_page(row)).status_code == 200
        assert client.post(admin_page(row), {"name": "Mine"}).status_code == 403


@pytest.mark.parametrize("has_real_cards", [False, True])
def test_closing_an_account_gives_its_table_to_the_opponent_at_once(club, has_real_cards):
    cup = evening.under_way(club, "Org Bob Cy Di", has_real_cards=has_real_cards)
    staff.close_account(account("Org"))
    jobs.move_tournaments_on()
    table, entrant = evening.table_of(cup, "Org"), cup.entrants.get(player=account("Org"))
    assert (entrant.has_gone, table.is_won_by(table.opponent_of(entrant.pk))) == (True, True)
    assert "Org" not in Member("Bob").get(cup.get_absolute_url()).words("main").split()
    planning.end_now(cup, evening.organiser_of(club).player)
    assert list(tournament_faults()) == []


def test_a_club_s_old_name_leaves_the_notices_of_its_tournaments_and_former_members(club):
    cup = evening.under_way(club, "Ann Bob")
    evening.set_up(club)
    members.remove(evening.organiser_of(club), account("Ed"))
    staff.rename(club, "Fine Club")
    assert "Rude" not in all_words()
    assert evening.told("Cy") == ["The Cup is open for entries at Fine Club"]
    assert evening.play_out(cup).finished_at


def test_closing_a_club_leaves_a_nameless_game_that_can_be_finished(
    club, django_capture_on_commit_callbacks
):
    ann = seated(evening.under_way(club, "Ann Bob", name="Rude Cup"), "Ann")
    evening.set_up(club, name="Rude Plate")
    staff.close_club(club)
    assert "Rude" not in all_words()
    assert Game.objects.get().title == "A tournament, round 1"
    assert evening.told("Cy") == ["The staff have closed a club that you were in"]
    ann.reload()
    with django_capture_on_commit_callbacks(execute=True):
        ann.send(do="resign")
    assert Game.objects.get().finished_at
    assert "Rude" not in ann.reload().words()


def test_a_block_stops_the_talk_and_not_the_game(club):
    block(Member("Ann"), account("Bob"))
    cup = evening.under_way(club, "Ann Bob")
    ann, bob = seated(cup, "Ann"), seated(cup, "Bob")
    ann.across(say="luck")
    assert "Good luck!" in bob.catch_up().words("#heard")
    bob.across(say="hello")
    assert "Hello!" not in ann.catch_up().words("#heard")
    assert evening.play_out(cup).finished_at


def test_the_list_is_indexed_and_no_tournament_is(public, client):
    assert "/tournaments/</loc>" in client.get("/sitemap.xml").text
    assert "X-Robots-Tag" not in client.get("/tournaments/")
    assert client.get(public.get_absolute_url())["X-Robots-Tag"] == "noindex"

from urllib.parse import quote

import pytest

from games.contests.daily import upkeep
from games.models import Player, User
from tests.games.contests.daily.field import finish
from tests.games.friends.pair import member, under_way
from tests.games.people.ratings.rated import decide
from tests.games.study.review.blunder import blunder
from tests.visitor import cards_named


@pytest.mark.parametrize("name", ["Mary Ann", "J. R.", "..a", "O'Neil", "Zoë", "李雷", "שרה"])
def test_every_kind_of_name_has_a_page(you, name):
    link = member(name).get("/you/").find("a", string="Your page, as others see it")["href"]
    assert you.get(link).words("h1") == name


def test_any_spelling_finds_it(you):
    member("Zoë Ann")
    assert you.get(f"/players/{quote('ZOË  ann')}/").words("h1") == "Zoë Ann"


@pytest.mark.parametrize(
    "name", ["Nobody", "Loretta", "Guest", "%00", "a" * 5000, "%ff", "%3Cb%3E"]
)
def test_a_name_that_is_nobodys_is_not_found(you, name):
    assert you.client.get(f"/players/{name}/").status_code == 404


def test_it_shows_the_rating_streak_totals_and_your_record_but_no_card(ann, bob, monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [0] * 5)
    decide("Ann", won=True)
    finish("Ann", 5)
    under_way(ann, bob)
    ann.send(do="resign")
    under_way(ann, bob)
    page = bob.get("/players/Ann/")
    assert page.words("#rating") == "1576? ± 363 Provisional"
    assert page.rows(".chart tbody") == [["Start", "1500"], ["1", "1576"]]
    assert page.words("#record") == "Games between you: you 1 , Ann 0 ."
    assert page.words(".tiles dd") == "1–0 Won 100% of 1 0–1 Won 0% of 1 1 day 1 of Today's deal"
    assert not cards_named(page.words("main"))


def test_a_visitor_sees_only_the_games_that_they_shared_and_no_progress(ann, bob, you):
    ann.get(blunder(ann))
    under_way(ann, bob)
    shared = f"/history/{ann.game.pk}/"
    for tab in ("games", "statistics", "rating", "nonsense"):
        for visitor in (bob, you):
            page = visitor.get("/players/Ann/", tab=tab)
            games = [link["href"] for link in page.select("main a[href^='/history/']")]
            assert games == [shared] * (tab == "games" and visitor is bob)
            assert len(page.select(".tabs [aria-current]")) == 1
            assert not page.select("#trend, #work-on, .worst, .account")


def test_a_game_links_to_the_opponents_page_where_that_is_public(ann, bob):
    def links():
        pages = (bob.get(url) for url in ("/you/", f"/history/{bob.game.pk}/"))
        return [len(page.select("main a[href='/players/Ann/']")) for page in pages]

    under_way(ann, bob)
    assert links() == [1, 1]
    Player.objects.update(listed=False)
    assert links() == [0, 0]


def test_staying_off_the_tables_hides_it_from_all_but_its_owner(ann, bob, you):
    ann.post("/accounts/")
    hidden, missing = (bob.client.get(f"/players/{name}/") for name in ("Ann", "Amy"))
    assert (hidden.status_code, hidden.content) == (404, missing.content)
    assert you.client.get("/players/Ann/").status_code == 404
    assert "Only you can see this page" in ann.get("/players/Ann/").words()
    assert not bob.get(ann.invite()).select("a[href='/players/Ann/']")


def test_an_account_that_staff_have_closed_has_none(ann, you):
    User.objects.update(is_active=False)
    assert you.client.get("/players/Ann/").status_code == 404


def test_a_name_on_the_leaderboard_leads_to_it(ann, you, monkeypatch):
    monkeypatch.setattr("games.contests.services.play_par", lambda day: [0] * 5)
    finish("Ann", 5)
    upkeep.sweep()
    for board in ("day", "week", "all"):
        assert you.get("/daily/leaderboard/", board=board).select("a[href='/players/Ann/']")


def test_staff_who_have_never_played_can_open_their_own(admin_client):
    assert admin_client.get("/players/admin/").status_code == 200

"""Release 1's database, brought up to date, is the same site to those who used it."""

import pytest
from django.utils import timezone

from engine.coach.review import review_hand
from games.models import Day, Game
from tests.games.upgrade.corrections import AFTER_THE_OPEN_DAY, REVIEW_ROWS
from tests.games.upgrade.promises import (
    FACTS,
    GAMES,
    PLAYERS,
    assert_kept,
    assert_same_exports,
    assert_same_figures,
    audit,
    play_on,
    recorded,
    refuse_to_review,
    returning,
)
from tests.games.upgrade.witness import PASSWORD, Witness, words

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("upgraded_site")]

LIVE_GAMES = recorded("live-games")
NAMES = {"ann": "Ann", "ben": "Ben", "zoe": "Zoë"}


def test_the_audit_finds_every_game_and_no_fault():
    assert audit() == FACTS["audit"]


@pytest.mark.parametrize("player", PLAYERS)
def test_the_exports_are_the_same(player):
    assert_same_exports(player)


@pytest.mark.parametrize("player", PLAYERS)
def test_the_pages_show_the_same_figures_and_comparisons(player):
    assert_same_figures(player, recorded("figures")[player])


@pytest.mark.parametrize("player", NAMES)
def test_an_account_is_still_signed_in(player):
    assert returning(player).get("/accounts/").words("h1") == NAMES[player]


@pytest.mark.parametrize(
    ("login", "name"), [("zoë", "Zoë"), ("ann@example.com", "Ann"), ("Ben", "Ben")]
)
def test_a_password_still_signs_in(login, name):
    browser = Witness()
    browser.post("/accounts/login/", login=login, password=PASSWORD)
    assert browser.get("/accounts/").words("h1") == name


def test_a_link_that_was_mailed_still_confirms_its_address():
    returning("ben").post(FACTS["links"]["confirm"])
    browser = Witness()
    browser.post("/accounts/login/", login="ben@example.com", password=PASSWORD)
    assert browser.get("/accounts/").words("h1") == "Ben"


@pytest.mark.parametrize("player", ["ann", "guest"])
def test_the_table_keeps_its_settings(player):
    chosen = recorded(f"export-{player}")["settings"]
    html = returning(player).get("/").select_one("html")
    assert chosen
    assert {name: html[f"data-{name}"] for name in chosen} == chosen


@pytest.mark.parametrize("player", PLAYERS)
def test_games_open_only_to_their_players(player):
    browser = returning(player)
    own = {game["id"] for game in recorded(f"export-{player}")["games"]}
    others = set(GAMES.values()) - own
    assert {browser.client.get(f"/games/{game}/").status_code for game in others} == {404}


def test_a_guest_who_signs_up_keeps_every_game():
    browser = returning("guest")
    browser.post("/accounts/signup/", username="Gus", password1=PASSWORD, password2=PASSWORD)
    assert browser.get("/accounts/").words("h1") == "Gus"
    for game in recorded("export-guest")["games"]:
        assert_kept(game, browser.exported(game["id"]))


def test_a_shared_link_leads_a_friend_back_to_the_same_game():
    browser = returning("guest")
    browser.post(FACTS["links"]["share"])
    assert browser.address == f"/games/{GAMES['live-friend']}/"


def test_a_sharer_who_leaves_takes_nobody_elses_games():
    returning("ann").post("/accounts/delete/", password=PASSWORD)
    assert returning("ann").client.get("/accounts/export.json").status_code == 404
    for player in ("ben", "zoe", "guest"):
        assert_same_exports(player)


def test_par_is_shown_as_that_releases_master_played_it():
    """Ann made Master's every move that day."""
    browser = returning("ann")
    pages = [browser.get(f"/daily/2026-03-08/par/{number}/") for number in range(1, 6)]
    assert all("move for move" in words(page.select_one(".beside-par")) for page in pages)


def test_stored_reviews_open_without_being_worked_out_again(monkeypatch):
    # Its code is swapped, so that it does not matter who has imported it.
    monkeypatch.setattr(review_hand, "__code__", refuse_to_review.__code__)
    for player, pages in recorded("reviews").items():
        for page in pages.values():
            page["rows"] = [REVIEW_ROWS.get(row, row) for row in page["rows"]]
        assert_same_figures(player, pages)
    with pytest.raises(RuntimeError, match="A review was worked out"):
        returning("guest").get(f"/history/{GAMES['teaching']}/1/review/")


@pytest.mark.parametrize("game", LIVE_GAMES)
def test_a_live_game_goes_on_against_the_same_loretta(game):
    play_on(LIVE_GAMES[game])


def test_a_game_left_between_hands_is_dealt_its_next():
    browser, game = returning("ben"), GAMES["between-hands"]
    before = browser.exported(game)
    browser.get(f"/games/{game}/")
    browser.press("continue")
    after = browser.exported(game)
    assert browser.moves
    assert after["hands"].pop()["number"] == 2
    assert after == before


def test_the_open_day_is_played_out_as_it_would_have_been_and_closes_later(clock):
    day = recorded("open-day")
    for attempt in day["attempts"]:
        play_on(attempt)
    assert_same_figures("ann", day["finished"], AFTER_THE_OPEN_DAY)
    clock.move_to("2026-03-11 13:00Z")
    assert_same_figures("ann", day["closed"], AFTER_THE_OPEN_DAY)
    assert audit().startswith("No faults")


def test_the_open_days_cards_stay_secret_until_its_later_close_and_closed_days_stay_closed():
    closes = dict(Day.objects.values_list("date__day", "closes_at"))
    assert [f"{closes[day]:%d %H:%M}" for day in (9, 10)] == ["10 01:00", "11 13:00"]
    secrets = Game.objects.filter(secret_until__gt=timezone.now())
    assert set(secrets.values_list("secret_until", flat=True)) == {closes[10]}

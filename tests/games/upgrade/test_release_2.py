"""Release 2's database, brought up to date, is the same site to those who used it."""

from datetime import timedelta

import pytest
from django.test import Client

from engine.coach.review import review_hand
from engine.loretta import Level
from games import jobs
from games.models import Chair, Player
from tests.games.friends.pair import Friend
from tests.games.upgrade import promises
from tests.games.upgrade.dump import RELEASE_2
from tests.games.upgrade.promises import assert_kept, audit, recorded
from tests.games.upgrade.witness import PASSWORD, Witness, words

pytestmark = [pytest.mark.postgres, pytest.mark.usefixtures("upgraded_site_2")]

FACTS, LIVE_GAMES = recorded("facts", RELEASE_2), recorded("live-games", RELEASE_2)
GAMES, LINKS, PLAYERS = FACTS["games"], FACTS["links"], list(FACTS["sessions"])
IDLE = ("waiting", "game-over")


def returning(player):
    return promises.returning(player, RELEASE_2)


def at_table(player, game, seat=0):
    person = Friend()
    person.client, person.seat = returning(player).client, seat
    person.sit(person.get(f"/games/{GAMES[game]}/"))
    return person


def next_to_move(*people):
    return next((each for each in people if each.reload().phase not in IDLE), None)


def signs_in(login, password=PASSWORD):
    browser = Witness()
    browser.post("/accounts/login/", login=login, password=password)
    return browser.client.get("/accounts/").status_code == 200


def test_a_player_keeps_the_face_that_they_last_played_with():
    latest = {chair.player: chair.face for chair in Chair.objects.exclude(face="").order_by("pk")}
    latest.pop(None, None)
    assert latest
    assert {player: player.face for player in Player.objects.exclude(face="")} == latest


def test_the_audit_finds_every_game_and_no_fault():
    assert audit() == FACTS["audit"]


@pytest.mark.parametrize("player", PLAYERS)
def test_the_exports_are_the_same(player):
    promises.assert_same_exports(player, RELEASE_2)


def test_the_pages_show_the_same_figures_and_the_stored_review(monkeypatch):
    monkeypatch.setattr(review_hand, "__code__", promises.refuse_to_review.__code__)
    for name in ("figures", "reviews"):
        for player, pages in recorded(name, RELEASE_2).items():
            promises.assert_same_figures(player, pages, {}, RELEASE_2)


@pytest.mark.parametrize(("player", "game"), [("ann", "master"), ("guest", "easy")])
def test_a_tab_left_open_plays_on_after_a_reload_and_then_needs_no_old_cookie(player, game):
    browser, sequel, secret = Witness(), LIVE_GAMES[game], "s" * 32
    browser.client = Client(enforce_csrf_checks=True, headers={"Origin": "http://testserver"})
    browser.client.cookies.load({"sessionid": FACTS["sessions"][player], "csrftoken": secret})
    table = f"/games/{GAMES[game]}/"
    form = {"revision": sequel["revision"], "move": sequel["buttons"][0]}
    assert "Reload it" in browser.client.post(table, {"csrfmiddlewaretoken": secret, **form}).text
    browser.get(table)
    browser.post(table, csrfmiddlewaretoken=browser.client.cookies["gin_csrf"].value, **form)
    del browser.client.cookies["sessionid"], browser.client.cookies["csrftoken"]
    browser.get(table)
    assert int(browser.revision) > int(sequel["revision"])


def test_a_link_that_was_mailed_still_confirms_its_address():
    assert not signs_in("ben@example.com")
    returning("ben").post(LINKS["confirm"])
    assert signs_in("ben@example.com")


def test_a_link_that_was_mailed_still_resets_a_password():
    browser, new = Witness(), "another long phrase"
    browser.get(LINKS["reset"])
    browser.post(browser.address, password1=new, password2=new)
    assert signs_in("Ann", new)


def test_a_turn_is_not_mailed_again_and_the_mails_link_still_stops_the_rest(mailoutbox, clock):
    def is_mailed():
        return "mailed_on_my_turn" in returning("ann").download("json")

    for _ in range(2):
        clock.shift(timedelta(minutes=11))
        jobs.deliver_notices()
    assert returning("ann").client.get("/notices/").text.count('data-notice="turn"') >= 1
    assert (mailoutbox, is_mailed()) == ([], True)
    Witness().post(LINKS["stop-mails"])
    assert not is_mailed()


@pytest.mark.parametrize("game", LIVE_GAMES)
def test_a_live_game_goes_on_against_the_same_loretta(game):
    promises.play_on(LIVE_GAMES[game], RELEASE_2)


def test_a_rated_game_between_people_is_played_to_its_end_and_counts_for_both():
    people = at_table("ann", "relaxed"), at_table("ben", "relaxed", seat=1)
    # Ben leads, so it is soonest over if he plays the better.
    while mover := next_to_move(*people):
        while mover.page.phase not in IDLE:
            mover.step(Level.STANDARD if mover.seat else Level.EASY)
    assert all(person.page.select("#rating-change") for person in people)
    assert audit().startswith("No faults")


@pytest.mark.parametrize(
    ("game", "players"), [("live", ("guest", "ann")), ("time-called", ("ben", "guest"))]
)
def test_the_time_that_the_upgrade_took_loses_nobody_a_live_game(game, players, clock):
    clock.shift(timedelta(minutes=10))
    jobs.sweep()
    people = [at_table(player, game, seat) for seat, player in enumerate(players)]
    for _ in range(4):
        assert [person.reload().phase for person in people].count("waiting") == 1
        next_to_move(*people).step()


def test_an_open_invitation_seats_a_newcomer_opposite_its_host():
    newcomer, host = Witness(), returning("guest")
    newcomer.post(LINKS["invitation"], name="Nell")
    host.get(LINKS["invitation"])
    assert host.address == newcomer.address
    game = newcomer.exported(newcomer.address.split("/")[2])
    assert_kept({"opponent": "Gus (guest)", "target": 150}, game)


def test_the_club_takes_a_member_and_its_open_event_is_played_out_and_closed(clock):
    browser = returning("guest")
    browser.post("/accounts/signup/", username="Gus", password1=PASSWORD, password2=PASSWORD)
    browser.post(LINKS["club"])
    at_table("ann", "ann-plate").play_until("game-over")
    clock.shift(timedelta(days=7))
    assert browser.figures(LINKS["open-event"])["standings"][0].startswith("1 Ann")
    assert audit().startswith("No faults")


def test_lessons_that_were_begun_go_on():
    pupil = at_table("guest", "lesson-begun")
    assert pupil.play("discard KD, stock, discard KS, take").words("#headline") == "Goal met"
    assert words(returning("guest").get("/learn/").select_one(".up-next label")).startswith("2 of")
    assert at_table("ben", "first-lesson").page.select(".tutor")

"""Two whole evenings on the real server, and so with its streams and jobs: on screen, and not."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.games.contests.clubs.club import Member
from tests.games.contests.tournaments.evening import (
    finish_round,
    play_out,
    set_up,
    start,
    table_of,
    under_way,
)
from tests.services.site import Site
from tests.visitor import SESSION_COOKIE

PATIENTLY = {"timeout": 30_000}
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
FILL_A_CLUB = f"""
import json
from django.conf import settings
from django.test import Client
from games.contests.clubs import members
from tests.games.contests.clubs.club import account, enrol
club, cookies = members.found(account("Ann"), "Thursday Knockers"), []
enrol(club, *{NAMES})
for name in {NAMES}:
    (client := Client()).force_login(account(name).user)
    cookies.append(dict(name=settings.SESSION_COOKIE_NAME, value=client.session.session_key))
print(json.dumps([club.get_absolute_url(), cookies]))
"""


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture
def arrive(site, open_browser):
    """Opens a member's browser at the club's first page."""
    home, cookies = json.loads(site.python(FILL_A_CLUB))
    players = []

    def open_as(name, **options):
        players.append(player := open_browser(base_url=web.url, **options))
        player.name = name
        player.page.context.add_cookies([cookies[NAMES.index(name)] | {"url": web.url}])
        player.page.goto(home)
        return player

    with site.web() as web:
        yield open_as
        for player in players:
            player.page.close()


def press(player, name):
    player.forget_last_tap()
    main = player.page.locator("main")
    with player.page.expect_navigation():
        main.get_by_role("link", name=name).or_(main.get_by_role("button", name=name)).first.click()


def headline(player):
    return player.page.locator(".next-step h2")


def set_tournament(ann, **choices):
    press(ann, "Set a tournament")
    for name, value in choices.items():
        ann.page.check(f"[name={name}][value='{value}']")


def play_to_the_end(players):
    """Each takes whatever step is theirs, as their page is brought up to date."""
    while players := [player for player in players if player.phase != "game-over"]:
        for player in players:
            if player.phase not in ("waiting", "game-over"):
                player.step()


def test_an_evening_of_five_on_screen(arrive, site):
    ann = arrive("Ann", size=(1440, 900), timezone_id="Europe/London")
    set_tournament(ann, format="swiss", hands=1)
    ann.page.fill("[name=rounds]", "2")
    ann.page.keyboard.press("Tab")
    expect(ann.page.locator("#estimate")).to_have_text("With 5 players: 2 rounds, in about 10 min.")
    press(ann, "Set the tournament")
    players = [ann, *map(arrive, NAMES[1:])]
    for player in players[1:]:
        press(player, "Enter Gin night")
    for player in players:
        press(player, "Enter")
    expect(ann.page.locator(".entrants li")).to_have_text(list(NAMES), **PATIENTLY)

    for number in (1, 2):
        press(ann, re.compile("^Start"))
        for player in players:
            expect(player.page.locator(".stage")).to_have_text(f"Round {number} of 2", **PATIENTLY)
        (idle,) = (player for player in players if "bye" in headline(player).inner_text())
        seated = [player for player in players if player is not idle]
        for player in seated:
            press(player, "To your table")
        press(idle, "Watch a table")
        press(idle, "Watch table 1")
        expect(idle.page.locator(".face-down")).to_have_count(2)
        play_to_the_end(seated)
        expect(idle.page.locator(".spread")).to_have_count(2, **PATIENTLY)
        for player in players:
            press(player, "Back to the tournament")

    for player in players:
        expect(headline(player)).to_contain_text("Won by", **PATIENTLY)
    wins = ann.page.locator(".standings tbody td:nth-child(3)").all_inner_texts()
    assert (len(wins), sum(map(int, wins))) == (5, 6)
    site.run("ginsite audit")


def test_an_evening_with_real_cards_from_a_phone(arrive):
    ann, bob = (arrive(name, has_touch=True, is_mobile=True) for name in ("Ann", "Bob"))
    set_tournament(ann, cards="real")
    press(ann, "Set the tournament")
    address, screen = ann.page.url, arrive("Ann", size=(1440, 900)).page
    screen.goto(f"{address}screen/")
    press(ann, "Enter")
    press(ann, "Manage")
    ann.page.get_by_label("A walk-in’s name").fill("Walter")
    press(ann, "Add the walk-in")
    bob.page.goto(address)
    press(bob, "Enter")
    expect(screen.locator(".entrants li")).to_have_count(3, **PATIENTLY)

    for number in (1, 2, 3):
        ann.page.goto(address)
        press(ann, re.compile("^Start"))
        for page in (screen, bob.page):
            expect(page.locator("#updating")).to_contain_text(f"Round {number} of 3", **PATIENTLY)
        if "bye" in headline(bob).inner_text():
            press(ann, "Enter a table’s score")
            press(ann, "Score table 1")
            ann.page.get_by_label("Ann").fill("30")
            press(ann, "The higher score wins")
            continue
        bob.page.get_by_label("You", exact=True).fill("40")
        bob.page.locator("[name=theirs]").fill("12")
        is_against_ann = "Ann" in headline(bob).inner_text()
        press(bob, "Send the score")
        if is_against_ann:
            expect(screen.locator(".seating")).to_contain_text("to be confirmed", **PATIENTLY)
            press(ann, "Confirm the score")

    expect(screen.locator(".board header")).to_contain_text("Won by Bob", **PATIENTLY)
    expect(screen.locator(".standings tbody th")).to_have_text(["Bob", "Ann", "Walter (walk-in)"])
    screen.emulate_media(media="print")
    expect(screen.locator(".board header b")).to_have_css("color", "rgb(0, 0, 0)")


@pytest.fixture
def every_page(live_server):
    """The organiser's cookie, and every kind of page, with the widest names."""
    ann, names = Member("Ann"), f"Ann {'W' * 30} {'M' * 30} Di Ed"
    club = ann.found("M" * 40)
    over = play_out(under_way(club, names, format="round-robin", name="W" * 40))
    real = under_way(club, names, has_real_cards=True)
    live = under_way(club, names, pace="relaxed")
    finish_round(live)
    start(live)
    table = live.pairings.filter(won="").exclude(pk=table_of(live, "Ann").pk).first()
    coming = set_up(club, "Di", has_real_cards=True)
    pages = {
        over: ("", "crosstable/", "tables/"),
        real: ("", "screen/"),
        live: ("", "tables/", "manage/"),
        coming: ("", "screen/", "manage/", "change/"),
    }
    urls = [cup.get_absolute_url() + page for cup in pages for page in pages[cup]]
    urls += [table.get_absolute_url() + page for page in ("", "result/")]
    urls += ["/tournaments/", *(ann.home + page for page in ("tournaments/", "season/", "note/"))]
    session = ann.client.cookies[SESSION_COOKIE].value
    return {"name": SESSION_COOKIE, "value": session, "url": live_server.url}, urls


def test_every_page_is_accessible_and_fits_the_smallest_phone(open_browser, every_page):
    page, (cookie, urls), found = open_browser(size=(320, 568)).page, every_page, []
    page.context.add_cookies([cookie])
    for url in urls:
        page.goto(url)
        found += violations(page)
        assert page.locator("main .gold:visible").count() <= 1, url
        for size in ("100%", "200%"):
            page.evaluate("size => document.documentElement.style.fontSize = size", size)
            if page.evaluate("document.documentElement.scrollWidth") > 320:
                found.append((url, f"scrolls sideways at {size}"))
    assert found == []

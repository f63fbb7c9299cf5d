"""The keyboard, the screen reader, and axe."""

from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone
from playwright.sync_api import expect

from games.models import Game, Hand, Share
from tests.browser.checks import ON_PHONE_AND_DESKTOP, violations, violations_at
from tests.engine.positions import WORKED
from tests.games.contests.daily.field import finish
from tests.visitor import PASSWORD

PUBLIC_PAGES = (
    "/learn/ /learn/dead-hand/ "
    "/ /rules/ /company/ /intermission/ /watch/ /fair/ /settings/ /daily/ /daily/calendar/ /stats/ "
    "/history/ /deals/open/ /deals/teaching/undercut/?step=2 /accounts/login/ /accounts/signup/ "
    "/accounts/password/reset/ /accounts/password/reset/done/ /friends/ /ratings/"
)
ACCOUNT_PAGES = (
    "/stats/ /history/ /daily/ /daily/leaderboard/ /accounts/ /accounts/email/ /accounts/delete/ "
    "/accounts/password/change/ /accounts/logout/"
)


def test_public_pages(player):
    assert violations_at(player.page, [*PUBLIC_PAGES.split(), "/nowhere/"]) == []
    assert ["404" in error for error in player.errors] == [True]
    player.errors.clear()


def test_pages_with_a_history(open_browser, time_machine):
    call_command("demo", hands=30, password=PASSWORD, levels=["easy"])
    hand = Hand.objects.first()
    link = Share.objects.create(seat=0, hand=hand).get_absolute_url()
    past = finish("demo", 30).day.get_absolute_url()
    time_machine.move_to(timezone.now() + timedelta(days=2))
    finish("demo", -12)
    page = open_browser(size=(1440, 900)).page
    page.goto("/accounts/login/")
    page.fill("[name=login]", "demo")
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    own = [f"/history/{hand.game_id}/", f"{hand.get_absolute_url()}?step=999", link, past]
    assert violations_at(page, [*ACCOUNT_PAGES.split(), *own]) == []


@ON_PHONE_AND_DESKTOP
def test_every_phase_of_the_table(open_browser, size):
    player = open_browser(size=size)
    page, found = player.page, []
    player.start(WORKED, first_points=81)
    for selector in (
        *("[value=take]", "[value='discard QD']", "[value=undo]", "[value=hint]", "[value=undo]"),
        *("[value=take]", "[value=knock]", "[value='knock QD']", *["[data-action=continue]"] * 2),
    ):
        player.tap(selector)
        found += violations(page)
    assert player.phase == "game-over"
    for item in ("Table settings", "Copy deal details"):
        player.menu(item)
        found += violations(page)
        page.mouse.click(1, 100)
    page.keyboard.press("?")
    expect(page.locator("#keys")).to_be_visible()
    found += violations(page)
    page.keyboard.press("Backquote")
    assert found + violations(page) == []


def test_a_whole_game_by_keyboard_alone(player):
    page = player.page
    page.goto("/")
    while page.evaluate("document.activeElement.textContent") != "Deal the cards":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url("**/games/*/")
    Game.objects.update(first_points=90, second_points=90)
    while player.phase != "game-over":
        if player.phase in ("upcard", "draw", "discard"):
            player.press("h")
        assert page.locator("#table :focus").count() == 1
        player.press("Enter")
    expect(page.locator(":focus")).to_have_text("Play again")


def test_keys_choose_a_card_and_knock(player):
    player.start(WORKED)
    player.press("t")
    expect(player.page.locator(":focus")).to_have_attribute("value", "discard QD")
    player.page.keyboard.press("ArrowLeft")
    player.page.keyboard.press("ArrowLeft")
    expect(player.page.locator(":focus")).to_have_attribute("value", "discard KS")
    player.press("k")
    player.press("Enter")
    player.press("n")
    assert player.phase == "hand-over"


def test_a_screen_reader_hears_cards_melds_the_count_and_her_moves(player):
    page, announcer = player.page, player.page.locator("#announcer")
    player.start(WORKED)
    expect(page.get_by_role("button", name="four of hearts, in a run")).to_have_count(1)
    player.play("take")
    expect(announcer).to_contain_text("You took the three of diamonds.")
    expect(announcer).to_contain_text("Count 3 after a discard.")
    page.keyboard.press("r")
    expect(announcer).to_contain_text("four of hearts, five of hearts, six of hearts: a meld.")
    player.play("discard QD")
    expect(announcer).to_contain_text("Loretta drew from the stock and discarded the")
    player.play("stock")
    expect(announcer).not_to_contain_text("Loretta")

"""A rated game, against Loretta and by a challenge, and the pages around it."""

from playwright.sync_api import expect

from games.models import Game, RatingChange
from games.support.tiles import signed
from tests.browser.checks import violations, violations_at
from tests.games.people.ratings.rated import decide, settled
from tests.visitor import PASSWORD

WIDEST_NAME = "W" * 30


def sign_up(person, name):
    page = person.page
    page.goto("/accounts/signup/")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"[name={field}]", value)
    page.get_by_role("button", name="Sign up").click()
    page.wait_for_url("/")
    person.forget_last_tap()
    return page


def press(person, role, name):
    person.forget_last_tap()
    person.page.locator("main").get_by_role(role, name=name).click()


def test_a_rated_game_against_loretta(player):
    page = sign_up(player, "Ann")
    page.get_by_role("checkbox", name="Rated").check()
    press(player, "button", "Deal the cards")
    expect(page.locator(".stakes")).to_contain_text("Rated")
    expect(page.locator("[value=undo], [value=hint]")).to_have_count(0)
    Game.objects.update(first_points=99, second_points=99)
    player.play_until("game-over")
    change = RatingChange.objects.get()
    shown = page.locator("#rating-change")
    expect(shown).to_contain_text(f"{round(change.mean)}? ({signed(change.gain)}), provisional")
    expect(shown).to_be_in_viewport()
    assert violations(page) == []
    press(player, "link", "New rating")
    expect(page.locator("#rating b")).to_have_text(f"{round(change.mean)}?")
    press(player, "button", "Play a rated game")
    expect(page.locator(".stakes")).to_contain_text("Rated")


def test_a_challenge_from_the_table_to_a_rated_game(open_browser):
    ann, bob = open_browser(), open_browser()
    sign_up(ann, "Ann"), sign_up(bob, "Bob Ó.")
    settled("Bob Ó.", 1600)
    decide("Bob Ó.", won=True)
    ann.page.goto("/ratings/")
    press(ann, "link", "Bob Ó.")
    press(ann, "link", "Challenge")
    ann.page.get_by_role("checkbox", name="Rated").check()
    assert violations(ann.page) == []
    press(ann, "button", "Send the challenge")
    expect(ann.page.locator("h1")).to_have_text("Challenge sent to Bob Ó.")
    bob.page.goto("/")
    bob.page.locator("li", has_text="Ann challenges you").get_by_role("link").click()
    press(bob, "button", "Take the seat")
    for person in (bob, ann):
        expect(person.page.locator(".stakes")).to_contain_text("Rated", timeout=15_000)


def test_the_pages_pass_axe_and_hold_the_widest_name_on_a_small_phone(open_browser):
    page = sign_up(open_browser(size=(320, 568)), "Ann")
    for name in ("Ann", WIDEST_NAME):
        settled(name, 1600)
        decide(name, won=True)
    for url in ("/ratings/", "/players/Ann/", f"/players/{WIDEST_NAME}/", "/stats/"):
        assert violations_at(page, [url]) == []
        spills = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
        assert page.locator("html, main, main section").evaluate_all(spills) == 0, url

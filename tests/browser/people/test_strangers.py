"""Blocking and reporting a stranger, and the staff's one press."""

from playwright.sync_api import expect

from games.models import Player, User
from tests.browser.checks import ON_PHONE_AND_DESKTOP, violations, violations_at
from tests.browser.people.test_ratings import sign_up

WIDEST_NAME = "W" * 30
SCROLLS_SIDEWAYS = "main => main.scrollWidth > innerWidth"


@ON_PHONE_AND_DESKTOP
def test_from_a_name_to_the_queue(open_browser, size):
    Player.objects.create(user=User.objects.create_user(WIDEST_NAME))
    player = open_browser(size=size)
    page = sign_up(player, "Ann")

    def press(role, name):
        player.forget_last_tap()
        page.get_by_role(role, name=name, exact=True).click()

    page.goto(f"/players/{WIDEST_NAME}/")
    press("link", "Report or block")
    press("button", "Block")
    expect(page.get_by_role("button", name="Unblock")).to_be_visible()
    assert (violations(page), page.locator("main").evaluate(SCROLLS_SIDEWAYS)) == ([], False)
    press("radio", "Advertising")
    press("button", "Send the report")
    expect(page.locator("main")).to_contain_text("with the staff: advertising")
    assert violations_at(page, ["/accounts/blocked/", "/accounts/name/", "/privacy/"]) == []

    User.objects.filter(username="Ann").update(is_staff=True, is_superuser=True)
    page.goto("/admin/")
    page.get_by_role("link", name="Reports to judge: 1").click()
    expect(page.locator(".case")).to_contain_text("Advertising")
    assert not page.locator("main").evaluate(SCROLLS_SIDEWAYS)
    page.get_by_role("button", name="Rename").click()
    expect(page.locator(".messagelist")).to_contain_text("Renamed to Player")

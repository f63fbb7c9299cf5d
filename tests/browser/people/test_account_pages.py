from django.core import mail
from playwright.sync_api import expect

from games.models import User
from tests.browser.people.test_ratings import sign_up
from tests.engine.positions import WORKED
from tests.visitor import PASSWORD, link_in

WIDEST_NAME, LONG_ADDRESS = "W" * 30, f"{'w' * 64}@{'m' * 60}.example.com"


def test_a_long_name_and_address_stay_inside_a_small_phone(open_browser):
    page = open_browser(size=(320, 568)).page

    def overflowing():
        spills = "each => each.scrollWidth > each.clientWidth"
        return page.locator("html, main, .paper, .notice, h1").evaluate_all(
            f"all => all.filter({spills}).map(each => each.textContent.slice(0, 80))"
        )

    page.goto("/accounts/signup/?next=/accounts/")
    fields = {"username": WIDEST_NAME, "email": LONG_ADDRESS}
    for name, value in {**fields, "password1": PASSWORD, "password2": PASSWORD}.items():
        page.fill(f"[name={name}]", value)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Sign out").wait_for()
    assert overflowing() == []
    for url in ("/accounts/email/", link_in(mail.outbox[0])):
        page.goto(url)
        assert overflowing() == []
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("button", name="Sign out").wait_for()
    assert overflowing() == []


def test_a_table_whose_session_a_new_password_ended_offers_sign_in_and_the_way_back(player):
    page = sign_up(player, "Ann")
    player.start(WORKED)
    table, user = page.url, User.objects.get()
    user.set_password("quite another phrase")
    user.save()
    page.click("[value=take]")
    offer = page.locator("main").get_by_role("link", name="Sign in")
    expect(offer).to_be_visible()
    player.forget_last_tap()
    offer.click()
    page.fill("[name=login]", "Ann")
    page.fill("[name=password]", "quite another phrase")
    page.keyboard.press("Enter")
    expect(page).to_have_url(table)
    player.errors[:] = [error for error in player.errors if "404" not in error]

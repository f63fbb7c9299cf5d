from django.core import mail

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

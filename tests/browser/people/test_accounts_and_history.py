from playwright.sync_api import expect

from tests.engine.positions import WORKED
from tests.visitor import PASSWORD


def test_a_guest_signs_up_mid_hand_and_plays_on(player):
    page = player.page
    player.start(WORKED)
    player.play("take")
    page.goto("/")
    player.menu("Sign in")
    page.get_by_role("link", name="Make an account").click()
    page.get_by_label("Name").fill("Zoë")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Resume").click()
    player.play("knock QD")
    player.menu("Statistics")
    expect(page.locator(".tiles")).to_contain_text("100% of 1")


def test_signing_in_on_another_tab_does_not_break_the_table(player, django_user_model):
    django_user_model.objects.create_user("Ann", password=PASSWORD)
    player.start(WORKED)
    tab = player.page.context.new_page()
    tab.goto("/accounts/login/")
    tab.fill("[name=login]", "ann")
    tab.fill("[name=password]", PASSWORD)
    tab.get_by_role("button", name="Sign in").click()
    player.play("take")
    assert (player.phase, player.game.solo.player.user.username) == ("discard", "Ann")


def test_from_history_through_the_viewer_to_a_replay(player):
    page = player.page
    player.start(WORKED)
    player.play("take, knock QD")
    page.goto("/history/")
    page.get_by_role("link", name="Game to 100").click()
    page.get_by_role("link", name="1. Knock").click()
    caption = page.locator(".caption")
    page.get_by_label("Next move").click()
    expect(caption).to_contain_text("You took")
    page.keyboard.press("ArrowLeft")
    expect(caption).to_contain_text("Loretta dealt")
    page.click("#autoplay")
    expect(caption).to_contain_text("scored 23")
    expect(page.locator("#autoplay")).to_have_text("Play")

    page.get_by_role("button", name="Replay this deal").click()
    player.play("take, knock QD")
    player.play_until("game-over")
    expect(page.locator(".ending tbody th")).to_have_text(["The first time", "This time"])


def test_deal_details_go_to_the_clipboard(open_browser):
    player = open_browser(permissions=["clipboard-read", "clipboard-write"])
    player.start(WORKED)
    player.menu("Copy deal details")
    expect(player.page.locator("#record-status")).to_have_text("Copied.")
    assert "Loretta: hidden" in player.page.evaluate("navigator.clipboard.readText()")


def test_deal_details_are_selected_where_the_clipboard_is_refused(player):
    player.page.add_init_script("navigator.clipboard.write = () => Promise.reject()")
    player.start(WORKED)
    player.menu("Copy deal details")
    expect(player.page.locator("#record-status")).to_contain_text("selected")
    assert player.page.evaluate("getSelection().toString()").startswith("Gin Rummy deal")

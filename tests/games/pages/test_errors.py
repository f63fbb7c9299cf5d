from uuid import uuid4

from tests.visitor import Page


def test_only_a_signed_out_visitor_to_a_game_is_told_to_sign_in(you):
    url = f"/games/{uuid4()}/"
    assert you.get(url).select_one("#main .gold")["href"] == f"/accounts/login/?next={url}"
    assert "sign in" not in you.get("/nowhere/").words("#main").lower()
    you.sign_up("Ann")
    assert "sign in" not in you.get(url).words("#main").lower()


def test_an_error_page_takes_its_cover_from_a_cookie_and_trusts_nothing_in_it(you):
    you.client.cookies["gin_settings"] = "cover=report&panic-key=../x"
    page = you.get("/nowhere/")
    assert Page(page.response, with_cover=True).select("#cover .cover-report")
    assert page.select_one("html")["data-panic-key"] == "Backquote"

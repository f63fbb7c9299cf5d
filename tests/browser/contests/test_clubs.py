"""A club, from its founding to a closed event, as two people in two time zones use it."""

from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from engine.loretta import Opponent
from games.contests.clubs import events, members
from games.models import Event
from tests.browser.checks import violations_at
from tests.games.contests.clubs.club import DAY, Member, account, enrol, open_event, score
from tests.games.contests.daily.field import finish
from tests.visitor import PASSWORD, SESSION_COOKIE

LONG_NAME = "W" * 30


@pytest.fixture(autouse=True)
def _a_wednesday_with_an_easy_par(time_machine, monkeypatch):
    time_machine.move_to("2026-03-04 12:00Z")
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)


def press(player, name):
    player.forget_last_tap()
    main = player.page.locator("main")
    with player.page.expect_navigation():
        main.get_by_role("link", name=name).or_(main.get_by_role("button", name=name)).first.click()


def make_an_account(player, name):
    press(player, "Make an account")
    for field, value in {"username": name, "password1": PASSWORD, "password2": PASSWORD}.items():
        player.page.fill(f"[name={field}]", value)
    press(player, "Sign up")


def test_from_founding_to_a_closed_event(open_browser, time_machine):
    ann = open_browser(size=(1440, 900), timezone_id="America/New_York", locale="en-US")
    bob = open_browser(timezone_id="Europe/London", locale="en-GB")
    ann.page.goto("/clubs/")
    make_an_account(ann, "Ann")
    ann.page.get_by_label("The club’s name").fill("Thursday Knockers")
    press(ann, "Start the club")

    bob.page.goto(ann.page.get_attribute("[data-invite]", "data-invite"))
    make_an_account(bob, "Bob")
    press(bob, "Join the club")
    expect(bob.page.locator(".banner")).to_contain_text("2 members")

    press(ann, "Set an event")
    expect(ann.page.get_by_label("Time zone")).to_have_value("America/New_York")
    ann.page.get_by_label("The event’s name").fill("The Cup")
    ann.page.get_by_label("Hands").fill("3")
    ann.page.check("[name=level][value=standard]")
    ann.page.get_by_label("Closes").fill("2026-03-09T18:00")
    press(ann, "Set the event")
    expect(ann.page.locator(".event time")).to_contain_text("18:00 EDT")

    bob.page.reload()
    expect(bob.page.locator(".list time")).to_contain_text("22:00 GMT")
    press(bob, "Play The Cup")
    press(bob, "Play the event")
    bob.play_until("game-over")
    press(bob, "Back to the event")
    expect(bob.page.locator(".standings tbody th")).to_have_text(["Bob"])

    time_machine.move_to(Event.objects.get().closes_at + timedelta(seconds=1))
    ann.page.reload()
    expect(ann.page.locator(".victor")).to_have_text("Won by Bob")
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download CSV").click()
    assert "Thursday Knockers,The Cup,1,Bob," in download.value.path().read_text()
    ann.forget_last_tap()
    ann.page.locator(".is-wide td a").nth(2).click()
    expect(ann.page.locator("#viewer")).to_contain_text("Bob")
    expect(ann.page.locator(".hands [aria-current]")).to_have_text("3")


@pytest.fixture
def busy_club(live_server, time_machine):
    """Its organiser's cookie, and every kind of page, with the widest names and the most hands."""
    ann = Member("Ann")
    club = ann.found("M" * 40)
    enrol(club, "Bob", LONG_NAME)
    closed = open_event(club, hands=15)
    for points, name in enumerate(["Ann", "Bob", LONG_NAME]):
        score(closed, name, *[100 * points - 110] * (15 if name != "Bob" else 4))
        finish(name, points)
    time_machine.shift(DAY)
    finish(LONG_NAME, 5)
    begun, spare = open_event(club), open_event(club)
    score(begun, "Ann", 1, 2, 3)
    events.amend(club.memberships.first(), begun, "M" * 40, begun.closes_at, "UTC")
    bob = f"members/{account('Bob').pk}/"
    pages = ["", "?board=week", "events/", "events/new/", "members/", "manage/", "close/", bob]
    urls = [ann.home + page for page in (*pages, f"{bob}remove/")]
    urls += [event.get_absolute_url() for event in (closed, begun, spare)]
    urls += ["/clubs/", f"/clubs/join/{members.found(account(LONG_NAME), 'M' * 40).token}/"]
    session = ann.client.cookies[SESSION_COOKIE].value
    return {"name": SESSION_COOKIE, "value": session, "url": live_server.url}, urls


def test_every_page_is_accessible_and_fits_the_smallest_phone(open_browser, busy_club):
    page, (cookie, urls) = open_browser(size=(320, 568)).page, busy_club
    found = violations_at(page, ["/clubs/"])
    page.context.add_cookies([cookie])
    for url in urls:
        found += violations_at(page, [url])
        assert page.evaluate("document.documentElement.scrollWidth") == 320, url
        assert page.locator("main .gold:visible").count() <= 1, url
    assert found == []


def test_pars_viewer_holds_the_widest_names(open_browser, busy_club, monkeypatch):
    monkeypatch.setattr(
        "games.contests.par.replays.par_maker", lambda contest: Opponent.parse("easy@1")
    )
    page, (cookie, _) = open_browser().page, busy_club
    page.context.add_cookies([cookie])
    game = Event.objects.get(name="M" * 40).attempts.get().game
    page.goto(reverse("par", args=[game.pk, 1]))
    expect(page.locator(".beside-par")).to_contain_text("M" * 40)
    spills = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    for width, height in ((320, 568), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("html, .paper").evaluate_all(spills) == 0

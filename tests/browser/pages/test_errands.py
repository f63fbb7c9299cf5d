"""The errands that bring a player back each take three taps or fewer from Home, on a phone."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games import jobs
from games.contests.clubs import members
from games.models import Hand, Invitation
from tests.browser.pages.test_home import take_over
from tests.games.contests.clubs.club import account
from tests.games.friends.pair import meet, member, under_way
from tests.games.study.review.blunder import blunder


@pytest.fixture
def ann(player):
    """She has a club, a game with Bob behind her, and one with a guest that waits."""
    ann = member("Ann")
    members.found(account("Ann"), "Thursday Knockers")
    under_way(ann, member("Bob"))
    ann.send(do="resign")
    meet(ann)
    take_over(player, ann, "/")
    return ann


def tap(player, *steps):
    """Taps each control, given as its role and its name."""
    assert len(steps) <= 3
    for step in steps:
        role, name = step.split(": ")
        player.page.wait_for_load_state()
        player.forget_last_tap()
        player.page.get_by_role(role, name=name, exact=True).click()


def test_back_to_a_game_that_waits(player, ann):
    player.page.click(".waiting .gold")
    player.page.wait_for_url(f"**{ann.game.get_absolute_url()}")


def test_find_yesterdays_worst_mistake(player, you):
    blunder(you)
    Hand.objects.update(finished_at=timezone.now() - timedelta(days=1))
    jobs.review_hands()
    take_over(player, you, "/")
    tap(player, "link: You")
    worst = player.page.get_by_role("link", name="Worst mistake yesterday")
    expect(worst).to_be_in_viewport(ratio=1)
    player.forget_last_tap()
    worst.click()
    expect(player.page.locator(".verdict h2")).to_contain_text("Blunder")


def test_challenge_the_last_opponent(player, ann):
    tap(player, "link: Challenge Bob", "button: Send the challenge")
    player.page.wait_for_url("**/friends/*/")
    assert Invitation.objects.get(game=None).invitee == account("Bob")


def test_see_the_clubs_standings(player, ann):
    tap(player, "link: Clubs", "link: Thursday Knockers", "link: Standings")
    expect(player.page.locator("#standings h2")).to_be_in_viewport()


def test_change_the_card_size(player, ann):
    with player.page.expect_response("**/settings/"):
        tap(player, "button: Menu", "link: Table settings", "radio: Large")
    assert account("Ann").settings == {"card-size": "large"}

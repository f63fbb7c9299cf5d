import pytest

from games.models import Game, Player
from tests.visitor import SESSION_COOKIE


def test_looking_stores_nothing(you):
    assert "The rules in short" in you.get("/").words()
    assert not Player.objects.exists()
    assert SESSION_COOKIE not in you.client.cookies


def test_the_defaults_are_the_plain_game_at_standard(you):
    assert [box["value"] for box in you.get("/").select("#new-game [checked]")] == [
        "standard",
        "100",
    ]
    you.start()
    game = you.game
    assert (game.solo.other.level, game.oklahoma, game.big_gin, game.target) == (
        "standard",
        False,
        False,
        100,
    )


def test_the_last_options_are_offered_again(you):
    you.start(level="easy", target=250, oklahoma="on")
    boxes = you.get("/").select("#new-game [checked]")
    assert [box.get("value", box["name"]) for box in boxes] == ["easy", "250", "oklahoma"]


def test_one_tap_resumes_and_starting_another_keeps_the_first(you):
    you.start()
    first = you.game.get_absolute_url()
    (button,) = you.get("/").select("[data-action=continue]")
    assert button.find_parent("form")["action"] == first
    you.start()
    assert you.get(first).moves


@pytest.mark.parametrize(
    ("options", "message"), [({"target": "99"}, "100, 150 or 250"), ({"level": "x"}, "levels")]
)
def test_a_bad_option_is_named(you, options, message):
    assert message in you.post("/", **options).words(".notice")
    assert not Game.objects.exists()


def test_the_guide_draws_the_worked_hand(you):
    page = you.get("/rules/")
    assert len(page.select(".example .card")) == 20
    assert ["Total", "324", "141"] in page.rows(".figures")

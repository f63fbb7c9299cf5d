from collections import Counter
from datetime import timedelta
from math import comb
from random import Random
from statistics import fmean

import pytest
from django.core.management import call_command
from django.utils import timezone

from engine.cards import PACK, Cards
from engine.melds import deadwood
from games.models import Game, Hand, Player
from games.study.stats.chance import DEALT_COUNTS
from games.table.pov import state_of
from tests.games.contests.daily.field import finish
from tests.games.stored import stored_game
from tests.visitor import PASSWORD

pytestmark = pytest.mark.postgres
YOU, HER = 0, 1


def tiles(page):
    return {
        tile.words("dt"): " ".join(tile.select_one("dd").text.split())
        for tile in page.select(".tiles div")
    }


def add_game(winner, hands, days_ago=0, **columns):
    """`hands` are (outcome, winner, points, knocker's count)."""
    at = timezone.now() - timedelta(days=days_ago)
    columns = {
        "level": "standard",
        "second_boxes": sum(hand[1] == HER for hand in hands),
        **columns,
    }
    game = stored_game(
        player=Player.objects.get(), winner=winner, started_at=at, finished_at=at, **columns
    )
    for number, hand in enumerate(hands, start=1):
        result = dict(zip(("outcome", "winner", "points", "knocker_count"), hand, strict=True))
        game.hands.create(
            number=number,
            dealer=YOU,
            first_dealt_count=50,
            second_dealt_count=62,
            finished_at=at,
            **result,
        )


@pytest.fixture
def veteran(you):
    you.start()
    add_game(YOU, [("gin", YOU, 60, 0), ("dead", None, 0, None), ("big-gin", YOU, 71, 0)], 40)
    add_game(YOU, [("knock", YOU, 20, 4), ("undercut", HER, 12, 9)], 20, oklahoma=True)
    add_game(HER, [("gin", HER, 45, 0), ("knock", HER, 3, 7)], 3, level="expert")
    add_game(
        YOU, [("undercut", YOU, 15, 8), ("knock", HER, 10, 1), ("knock", YOU, 4, 2)], assisted=True
    )
    add_game(None, [("gin", YOU, 99, 0)], kind="practice")
    return you


def test_every_figure(veteran):
    assert tiles(veteran.get("/stats/")) == {
        "Games won": "3 75% of 4",
        "Hands won": "5 50% of 10",
        "Points per hand": "17.0 Loretta 7.0",
        "Current streak": "1 Best 2",
        "Gins": "1 Loretta 1",
        "Big gins": "1 Loretta 0",
        "Knocks": "3 Average count 5.0",
        "Undercuts made": "1",
        "Undercuts suffered": "1",
        "Shutouts": "1",
        "Dead hands": "1",
        "Best hand": "71 Big gin",
    }


@pytest.mark.parametrize(
    ("query", "games", "hands"),
    [
        ({"level": "expert"}, "0 0% of 1", "0 0% of 2"),
        ({"rules": "oklahoma"}, "1 100% of 1", "1 50% of 2"),
        ({"period": "7"}, "1 50% of 2", "2 40% of 5"),
        ({"unassisted": "on"}, "2 67% of 3", "3 43% of 7"),
        ({"result": "lost", "kind": "game"}, "0 0% of 1", "0 0% of 2"),
        ({"period": "soon"}, "3 75% of 4", "5 50% of 10"),
    ],
)
def test_filters(veteran, query, games, hands):
    shown = tiles(veteran.get("/stats/", **query))
    assert (shown["Games won"], shown["Hands won"]) == (games, hands)


def test_a_period_means_the_same_games_as_in_history(veteran):
    Game.objects.filter(chairs__level="expert").update(
        started_at=timezone.now() - timedelta(days=8)
    )
    assert tiles(veteran.get("/stats/", period="7"))["Games won"] == "1 100% of 1"
    listed = [
        "Nothing matches" not in veteran.get(url, level="expert", period=period).words()
        for url in ("/stats/", "/history/")
        for period in ("7", "30")
    ]
    assert listed == [False, True, False, True]


def test_a_filter_that_leaves_only_todays_deal_does_not_say_you_have_never_played(you):
    you.sign_up("Ann")
    you.finish_worked_hand()
    finish("Ann", 30)
    page = you.get("/stats/", level="expert")
    assert "Nothing here yet" not in page.words()
    assert tiles(page)["Average percentile"] == "100 1 ranked day"


def test_the_charts_give_their_figures_as_text(veteran):
    page = veteran.get("/stats/")
    rows = page.rows(".chart tbody")
    assert [row[1] for row in rows[:4]] == ["100%", "100%", "66.7%", "75%"]
    assert ["Knock", "2", "2"] in rows
    assert [row[:3] for row in rows if row[0] == "50s"] == [["50s", "100%", "0%"]]
    assert "averaged 50.0 and Loretta’s 62.0" in page.words("#fairness")


def test_the_empty_states(you):
    assert "Nothing here yet" in you.get("/stats/").words()
    you.start()
    assert "Nothing here yet" in you.get("/stats/").words()
    assert "Nothing matches" in you.get("/stats/", level="easy").words()


def test_the_table_of_chance_covers_every_hand_and_agrees_with_a_sample():
    assert sum(DEALT_COUNTS) == comb(52, 10)
    random = Random(5)
    sample = Counter(deadwood(Cards.of(random.sample(PACK, 10))) for _ in range(20_000))
    exact = fmean(range(len(DEALT_COUNTS)), DEALT_COUNTS)
    assert fmean(sample, list(sample.values())) == pytest.approx(exact, abs=0.3)


def test_the_demo_plays_real_games_and_more_of_them_take_no_more_queries(you, stranger):
    def queries(visitor, name, hands):
        call_command("demo", name=name, hands=hands, password=PASSWORD, levels=["easy"])
        visitor.sign_in(name)
        hand = Hand.objects.filter(game__chairs__player__user__username=name).first()
        pages = ("/stats/", "/history/", f"/history/{hand.game_id}/", hand.get_absolute_url())
        return [visitor.queries_for(url) for url in pages]

    assert queries(you, "Ann", 10) == queries(stranger, "Bob", 250)
    for hand in Hand.objects.all()[:10]:
        result = state_of(hand).result
        assert (result.outcome, result.points) == (hand.outcome, hand.points)

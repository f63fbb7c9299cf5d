"""Statistics and Games, for a player whose opponent was a person."""

import pytest

from games.models import Game
from games.table.leaving import forfeit
from tests.games.friends.pair import meet, under_way
from tests.games.study.stats.test_stats import tiles

pytestmark = [pytest.mark.postgres, pytest.mark.django_db]


@pytest.mark.parametrize("how", [{"resigned": True}, {"stopped": "time"}])
def test_a_game_cut_short_is_won_but_is_no_shutout(how):
    ann, _ = under_way()
    forfeit(Game.objects.get().seats[1], **how)
    shown = tiles(ann.get("/stats/", level="people"))
    assert (shown["Games won"], shown["Shutouts"]) == ("1 100% of 1", "0")


def test_one_who_has_played_only_people_is_shown_those_figures():
    ann, _ = meet()
    ann.play("take, knock QD")
    ann.start()
    page = ann.get("/stats/")
    assert tiles(page)["Hands won"] == "1 100% of 1"
    assert page.words(".panel h2").startswith("Against people")
    assert "1 recent hand" in page.words("#progress")


def test_a_game_with_no_result_counts_for_nothing_and_the_page_says_so():
    ann, _ = meet()
    ann.send(do="resign")
    assert "unless its game ends with no result" in ann.get("/stats/").words("main")
    assert ann.get("/history/").words(".result") == "No result 0 to 0"
    for result in ("won", "lost", "unfinished"):
        assert not ann.get("/history/", result=result).select(".list li")


def test_each_opponent_means_the_same_games_on_both_tabs():
    ann, bob = under_way()
    bob.send(do="resign")
    for level in ("easy", "easy", "expert"):
        ann.start(level=level)
        ann.send(do="resign")
    stats, history = ann.get("/stats/"), ann.get("/history/")
    apart = [tiles(record)["Games won"] for record in stats.select(".panel > :has(.tiles)")]
    assert (apart, len(history.select(".list li"))) == (["0 0% of 3", "1 100% of 1"], 4)
    for level, games in {"loretta": 3, "easy": 2, "people": 1}.items():
        assert tiles(ann.get("/stats/", level=level))["Games won"].endswith(f"of {games}")
        assert len(ann.get("/history/", level=level).select(".list li")) == games

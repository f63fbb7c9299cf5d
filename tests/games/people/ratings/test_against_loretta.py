import json

import pytest
from django.db import IntegrityError

from games.management.audit import all_faults
from games.models import Game, Rating, RatingChange
from games.people.ratings.loretta import RATINGS
from tests.engine.positions import WORKED
from tests.games.people.ratings.rated import decide, rating


def test_a_game_played_out_counts_once_and_shows_the_change(ann):
    ann.start(rated="on", level="easy")
    assert ann.page.words(".stakes") == "Game to 100 Rated"
    page = ann.play_until("game-over")
    ann.send(do="continue")
    (change,) = RatingChange.objects.all()
    assert (change.won, change.opponent_mean) == (ann.game.winner == 0, RATINGS["easy@1"])
    assert (change.gain > 0) == change.won
    assert f"New rating : {rating('Ann').points}? (" in page.words("#rating-change")
    assert page.select_one(".ending [name=rated]")["value"] == "True"
    assert list(all_faults()) == []


def test_resigning_is_a_loss_however_often_it_is_sent(ann):
    ann.start(rated="on")
    revision = ann.game.revision
    for _ in range(2):
        page = ann.send(do="resign", revision=revision)
    assert page.words("#rating-change") == "New rating : 1424? (−76), provisional"
    assert Rating.objects.get().games == 1


def test_an_unrated_game_changes_nothing(ann):
    ann.start()
    assert not ann.send(do="resign").select("#rating-change")
    assert not Rating.objects.exists()


def test_a_fault_in_rating_leaves_the_game_unfinished(ann, monkeypatch):
    ann.start(rated="on")
    monkeypatch.setattr("games.people.ratings.services._recount", lambda buckets: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ann.send(do="resign")
    assert (Game.objects.get().finished_at, Rating.objects.count()) == (None, 0)


def test_there_is_no_undo_hint_or_replay_until_the_hand_is_over(ann):
    ann.start(WORKED, rated="on")
    page, replay = ann.play("take"), f"{ann.game.get_absolute_url()}replay/"
    assert not page.select("[value=undo], [value=hint]")
    for aid in ("undo", "hint"):
        assert "closed while a rated hand is in play" in ann.send(do=aid).words(".refusal")
    assert "Replay is closed while a rated hand" in ann.post(replay).words()
    ann.play("knock QD")
    ann.sit(ann.post(replay))
    assert (ann.game.kind, ann.game.rated) == ("practice", False)
    assert not Game.objects.get(rated=True).solo.assisted


def test_a_guest_is_not_offered_the_switch_and_is_told_why(you):
    assert not you.get("/").select("[name=rated]")
    assert "for players with an account" in you.post("/", rated="on").words("[role=alert]")
    assert not Game.objects.exists()


@pytest.mark.parametrize("rule", [{"oklahoma": "on"}, {"big_gin": "on"}, {"target": "150"}])
def test_other_rules_are_refused_and_the_choices_kept(ann, rule):
    page = ann.post("/", rated="on", **rule)
    assert "A rated game is played to 100" in page.words("[role=alert]")
    assert {"rated", *rule} <= {box["name"] for box in page.select("#new-game [checked]")}
    assert not Game.objects.exists()


def test_the_database_refuses_them_too(ann):
    ann.start(rated="on")
    with pytest.raises(IntegrityError):
        Game.objects.update(target=150)


def test_walking_away_allows_only_unrated_games(ann):
    ann.start(rated="on")
    waiting = ann.game.get_absolute_url()
    assert "one rated game against Loretta at a time" in ann.post("/", rated="on").words()
    for url in ("/", "/ratings/"):
        page = ann.get(url)
        assert page.select(f"a[href='{waiting}']")
        assert not page.select("[name=rated]")
    ann.start()
    ann.sit(ann.get(waiting))
    ann.send(do="resign")
    ann.start(rated="on")
    assert Game.objects.filter(rated=True).count() == 2


def test_history_statistics_and_the_download_show_rated_games(ann):
    ann.start()
    ann.send(do="resign")
    assert "rating" not in json.loads(ann.download("json"))
    game = decide("Ann", won=True)
    (row,) = ann.get("/history/", rules="rated").select(".list li")
    assert "Rated game to 100" in row.text
    assert "Rating +76" in row.text
    assert "1576? (+76)" in ann.get(f"/history/{game.pk}/").words("#rating-change")
    assert "Games won 1 100% of 1" in ann.get("/stats/", rules="rated").words(".tiles")
    data = json.loads(ann.download("json"))
    assert [each.get("rated") for each in data["games"]] == [None, True]
    assert [(each["game"], round(each["mean"])) for each in data["rating"]] == [
        (str(game.pk), 1576)
    ]

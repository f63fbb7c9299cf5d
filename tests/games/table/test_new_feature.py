"""A feature attaches to the site by registering itself, and touches no other module."""

import json
import runpy
from pathlib import Path

import pytest
from django.apps import apps
from django.db import connection

from engine.loretta import Level
from engine.rules import Rules
from games.models import Game, Player
from games.support import player_data
from games.table import game_kind
from games.table.dealing import start_fixed
from tests.engine.positions import WORKED
from tests.visitor import PASSWORD


@pytest.fixture
def tallies(transactional_db, monkeypatch):
    """Installs sprint.py for one test, and gives its model's manager."""
    monkeypatch.setattr(game_kind, "_kinds", dict(game_kind._kinds))
    monkeypatch.setattr(player_data, "_registered", player_data.registered())
    model = runpy.run_path(str(Path(__file__).with_name("sprint.py")))["MoveTally"]
    with connection.schema_editor() as editor:
        editor.create_model(model)
    yield model.objects
    with connection.schema_editor() as editor:
        editor.delete_model(model)
    del apps.all_models["games"]["movetally"]
    apps.clear_cache()


def test_a_new_kind_with_its_own_data_is_played_exported_merged_and_deleted(you, tallies):
    you.start()
    you.game = start_fixed(Player.objects.get(), [WORKED] * 2, Rules(), Level.EASY, kind="sprint")
    assert you.reload().words(".stakes") == "A sprint"
    assert you.send(do="hint").words(".refusal") == "Hint is closed in a sprint."
    for _ in range(2):
        you.play("take, knock QD")
        you.play_until("hand-over")
        you.carry_on()
    assert you.page.words("#headline") == "You scored +46"
    assert len(you.get("/history/", kind="sprint").select(".list li")) == 1
    assert json.loads(you.download("json"))["sprint_moves"] == 4

    you.sign_up("Ann")
    assert (str(tallies.get().player), tallies.get().moves) == ("Ann", 4)

    you.post("/accounts/delete/", password=PASSWORD)
    assert (tallies.count(), Game.objects.count()) == (0, 0)


def test_every_model_that_points_at_a_player_has_one_registration():
    relations = [
        field for field in Player._meta.get_fields(include_hidden=True) if field.auto_created
    ]
    pointing = {field.related_model for field in relations if field.is_relation}
    # A many-to-many field's own table belongs to the model that has the field.
    owners = {model._meta.auto_created or model for model in pointing}
    named = [model for data in player_data.registered() for model in data.models]
    assert sorted(named, key=str) == sorted(owners, key=str)

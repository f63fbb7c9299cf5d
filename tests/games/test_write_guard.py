from pathlib import Path

import pytest
from django.db import connection
from django.template import Context, Template

import games
from games.models import Player
from tests.games.write_guard import READING_MODULES

pytestmark = pytest.mark.postgres


def draw(part):
    return Template("{{ part }}").render(Context({"part": part}))


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO games_player DEFAULT VALUES",
        'DELETE FROM "games_player"',
        "UPDATE games_player AS old SET user_id = NULL",
        "WITH chosen AS (SELECT 1)\n  UPDATE games_player\n  SET user_id = NULL",
    ],
)
def test_a_template_may_not_write(db, statement):
    with pytest.raises(AssertionError, match="wrote"):
        draw(lambda: connection.cursor().execute(statement))


def test_a_template_may_read(db):
    assert draw(lambda: len(Player.objects.select_for_update())) == "0"


def test_each_guarded_name_is_still_a_modules():
    assert set(READING_MODULES) <= {file.stem for file in Path(games.__file__).parent.rglob("*.py")}

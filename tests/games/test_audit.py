from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction

from games.contests.daily import upkeep
from games.management.audit import all_faults
from games.models import Attempt, Game, Hand, Standing, StoredMove
from tests.games.contests.daily.field import start_daily

pytestmark = pytest.mark.postgres
DAMAGE = {
    "has a gap in its moves": lambda: StoredMove.objects.filter(number=1).update(number=999),
    "does not replay": lambda: StoredMove.objects.filter(number=2).update(text="big-gin"),
    "replays to a different result": lambda: Hand.objects.update(points=999),
    "not the sum of its hands": lambda: Game.objects.update(second_boxes=9),
    "not its game’s": lambda: Attempt.objects.update(score=999),
    "not its players’": lambda: Standing.objects.filter(board__kind="week").update(score=1),
    "ranks do not follow": lambda: Standing.objects.update(rank=2),
}


def test_the_audit_passes_real_play_and_names_each_kind_of_damage(you):
    you.sign_up("Ann")
    start_daily(you)
    you.play_until("game-over")
    upkeep.sweep()
    for fault, damage in DAMAGE.items():
        call_command("audit")
        with transaction.atomic():
            damage()
            report = StringIO()
            with pytest.raises(CommandError, match="Faults found"):
                call_command("audit", stdout=report)
            assert fault in report.getvalue()
            transaction.set_rollback(True)


def test_one_game_of_one_hand_is_counted_in_the_singular(you):
    you.start()
    call_command("audit", stdout=(report := StringIO()))
    assert report.getvalue() == "No faults in 1 game, 1 hand.\n"


def test_every_game_is_read_once_however_the_batches_fall(you, monkeypatch):
    monkeypatch.setattr("games.management.audit._BATCH", 2)
    for _ in range(5):
        you.start()
    Game.objects.update(second_boxes=9)
    assert len(faults := list(all_faults())) == len(set(faults)) == 5

import csv
import json

import pytest

from engine.record import parse_record
from tests.engine.positions import WORKED_HAND
from tests.visitor import cards_named

pytestmark = pytest.mark.postgres


def test_the_json_holds_the_account_and_records_that_open(you, stranger):
    stranger.start()
    you.sign_up("Zoë", email="zoe@example.com")
    you.finish_worked_hand()
    data = json.loads(you.download("json"))
    assert (data["account"]["name"], data["account"]["email"]) == ("Zoë", "zoe@example.com")
    (game,) = data["games"]
    (hand,) = game["hands"]
    assert (hand["winner"], hand["points"]) == ("you", 23)
    assert parse_record(hand["record"]) == parse_record(WORKED_HAND)


def test_a_live_hands_hidden_cards_are_in_neither_download(you):
    you.start()
    you.play_until("discard")
    view, text = you.pov().view(), you.download("json")
    assert not cards_named(text.replace("\\n", " ")) & view.unseen
    assert "her_dealt_count" not in text
    assert len(you.download("csv").splitlines()) == 1


def test_the_csv_is_safe_in_a_spreadsheet(you):
    you.sign_up("-1-cmd")
    you.finish_worked_hand()
    (row,) = csv.DictReader(you.download("csv").removeprefix("\ufeff").splitlines())
    assert (row["player"], row["outcome"], row["points"]) == ("'-1-cmd", "knock", "23")

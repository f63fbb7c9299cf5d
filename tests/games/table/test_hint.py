from engine.coach.hint import hint
from games.models import StoredMove
from tests.engine.positions import WORKED, deal


def test_a_hint_marks_experts_move_gives_its_reason_and_plays_nothing(you):
    you.start(level="expert")
    while you.page.moves:
        expected, played = hint(you.pov().view()), StoredMove.objects.count()
        page = you.send(do="hint")
        assert [button["value"] for button in page.select(".is-hinted")] == [str(expected.move)]
        assert expected.reason.replace(" ", "") in page.words(".prompt").replace(" ", "")
        assert (StoredMove.objects.count(), you.game.solo.assisted) == (played, True)
        you.play(str(expected.move))


def test_a_hinted_knock_is_one_tap_away(you):
    you.start(deal(you="3H 4H 5H 6H 9C 9D 9S KC KD 2S", upcard="KS"))
    you.play("take")
    assert you.send(do="hint").select_one(".is-hinted")["value"] == "knock 2S"


def test_there_is_no_hint_once_the_hands_are_shown(you):
    you.start(WORKED)
    you.play("take, knock QD")
    assert you.send(do="hint").words(".refusal") == "This hand is over."
    assert not you.game.solo.assisted


def test_a_hint_speaks_of_the_cards_as_the_player_has_arranged_them(you):
    you.start(deal(you="KC KD KH 2C 3C 4C 9S 6H 4D AS", upcard="2H"))
    you.play("take")
    assert "makes a meld" not in you.send(do="hint").words(".prompt")
    you.send(do="arrange", hand=1, order="1: KC 2C 3C 4C KD / 9S 6H KH 4D AS 2H", revision="")
    assert "makes a meld with your K" in you.send(do="hint").words(".prompt")

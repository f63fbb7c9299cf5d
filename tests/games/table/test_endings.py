"""What the count and the ending say, however the hand or the game came to an end."""

from random import Random

import pytest

from engine.rules import HAND_SIZE
from games.models import Game, Stage
from games.table.count import count_of
from tests.engine.positions import WORKED, deal, random_positions
from tests.games.contests.daily.field import start_daily
from tests.games.friends.pair import meet, member, under_way
from tests.visitor import PASSWORD

GIN_IN_ONE = "3D 4D 5D 9C 9H 9S QC QH QS 8S"


def test_her_gin_is_not_called_a_knock(you):
    you.start(deal(loretta=GIN_IN_ONE, upcard="6D"))
    told = you.play("pass").words(".reckoning [data-say]")
    assert told.startswith("Loretta took the 6♦ and put a card face down. Loretta went gin")


@pytest.mark.parametrize(
    ("down", "told"),
    [("8S", "put a card face down. Ann went gin"), ("3D", "knocked. Ann ")],
    ids=["gin", "knock"],
)
def test_a_persons_gin_or_knock_from_the_second_seat(db, down, told):
    ann, bob = meet(deal=deal(you=GIN_IN_ONE, upcard="6D"))
    ann.play(f"take, knock {down}")
    assert bob.reload().words(".reckoning").startswith(f"Ann took the 6♦ and {told}")


def test_hint_calls_gin_gin(you):
    you.start(deal(you=GIN_IN_ONE, upcard="6D"))
    you.play("take")
    assert you.send(do="hint").words(".advice").startswith("Go gin with the 8♠")


def test_the_count_of_eleven_is_the_least_that_a_legal_discard_leaves():
    for seed in Random(0).sample(range(10_000), 40):
        for hand in random_positions(seed):
            view = hand.view(hand.table.turn)
            if len(view.cards) > HAND_SIZE and not hand.result:
                assert count_of(view).total == min(view.discard_counts().values())


def test_a_resigned_game_says_whose_points_are_whose_and_promises_nothing(you):
    you.start(WORKED)
    Game.objects.update(first_points=1, second_points=40)
    page = you.send(do="resign")
    assert "The game goes to Loretta . You had 1 point to her 40." in page.words(".ending")
    assert page.words("#sheet-rows") == "No hand has been counted."
    assert "This hand was left unfinished." in page.words("#deck")


def test_each_person_reads_the_score_of_a_resigned_game_from_their_own_seat(db):
    ann, bob = under_way()
    Game.objects.update(first_points=12, second_points=1)
    assert "You had 12 points to their 1." in ann.send(do="resign").words(".ending")
    assert "Ann resigned. You had 1 point to their 12." in bob.reload().words(".ending")


def test_the_count_promises_no_next_hand_once_the_other_has_dealt_it_and_left(db):
    ann, bob = under_way(member("Ann"))
    ann.play("stock")
    ann.play(ann.send(do="knock").moves[-1])
    assert bob.reload().words(".onward .gold") in ("Lay off", "Next hand")
    ann.play_until("hand-over")
    ann.carry_on()
    bob.reload()
    assert bob.play_until("hand-over").words(".onward .gold") == "Next hand"
    ann.post("/accounts/delete/", password=PASSWORD)
    assert bob.reload().words(".onward .gold") == "Final score"
    page = bob.carry_on()
    assert "The game is yours A former player resigned." in page.words(".ending")
    assert "Ann" not in page.words()


def test_a_replay_does_not_call_a_resigned_hand_still_in_play(you):
    you.start(WORKED)
    original = you.game
    you.sit(you.post(f"{original.get_absolute_url()}replay/"))
    you.play("take, knock QD")
    assert "In play" in you.play_until("game-over").words(".attempts")
    you.post(original.get_absolute_url(), do="resign", revision=original.revision)
    assert you.reload().rows(".attempts tbody")[0][2] == "Unfinished"


def test_one_point_over_fixed_hands(you):
    start_daily(you)
    you.game.chairs.update(stage=Stage.GAME_OVER)
    Game.objects.update(first_points=1)
    assert "you took 1 point and Loretta 0." in you.reload().words(".ending")


def test_the_deal_details_follow_the_table_to_the_next_hand(you):
    you.finish_worked_hand()
    (shown,) = you.carry_on().select("#deck[hx-swap-oob] dd")
    assert shown.text == you.pov().fingerprint

import re
from functools import cache
from itertools import islice
from random import Random

from engine.cards import Card, Cards
from engine.coach.hint import hint
from engine.coach.reasons.contrast import Sight
from engine.coach.voice import Voice
from engine.loretta import Level, choose
from engine.loretta.evaluator import Judgement
from engine.melds import Arrangement
from engine.moves import discard
from engine.seats import Seat
from tests.engine.coach.checker.samples import hinted, hints
from tests.engine.coach.checker.verdict import Flaw
from tests.engine.loretta.played import played
from tests.engine.positions import holding, reshuffled


@cache
def samples():
    return list(islice(hints("tests"), 400))


def test_no_hint_has_a_flaw_and_nearly_all_have_a_reason():
    flawed = [(sample.reason, flaws) for sample in samples() if (flaws := sample.verdict().flaws)]
    assert [each for each in flawed if each[1] != {Flaw.NO_REASON}] == []
    assert len(flawed) < len(samples()) / 100


def test_the_move_is_experts_and_the_alternative_is_another_legal_one():
    for scene, *_ in samples():
        others = set(scene.view.legal_moves()) - {scene.advised}
        assert scene.advised == choose(Level.EXPERT, scene.view)
        assert scene.other in (others or {None})


def test_a_card_called_about_as_good_is_within_a_point_for_expert():
    found = [(s.scene, re.search(r"The (\S+) is about as good", s.reason)) for s in samples()]
    equals = [(scene, discard(Card.parse(match[1]))) for scene, match in found if match]
    assert equals
    for scene, equal in equals:
        values = Judgement(scene.view, expert=True).discards(every=True)
        assert values[scene.advised] - values[equal] < 1


def test_a_meld_that_the_players_own_order_hides_is_pointed_out():
    view = holding("KC KD KH 2C 3C 4C 9S 6H 4D AS 2H").view(Seat.FIRST)
    run = Cards.parse("2C 3C 4C")
    sample = hinted(view, Sight(Arrangement((run,), view.cards - run)))
    assert re.search("The K. makes a meld with your K. and K.", sample.reason)
    assert sample.verdict().flaws == set()


def test_onlookers_get_the_same_reason_about_two_named_players():
    for scene, *_ in samples()[::3]:
        named = hint(scene.view, voice=Voice("Pallas", "Hector")).reason
        assert not re.search(r"\b(you|your|she|her)\b", named, re.IGNORECASE)
        for name, words in (("Pallas’s", "your"), ("Pallas has", "you have"), ("Pallas", "you")):
            named = named.replace(name, words)
        # The longer names may leave no room for a second sentence.
        first = named.replace("Hector", "she").lower().partition(".")[0]
        assert first == hint(scene.view).reason.lower().partition(".")[0]


def test_reshuffling_the_unseen_cards_never_changes_the_hint():
    random = Random(1)
    for seed in range(6):
        for hand in played(Level.EXPERT, seed)[0][:-1]:
            seat = hand.table.turn
            assert hint(reshuffled(hand, seat, random).view(seat)) == hint(hand.view(seat))

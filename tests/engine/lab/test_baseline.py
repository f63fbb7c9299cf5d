from engine.cards import Card
from engine.hand import HandState
from engine.lab import baseline
from engine.moves import PASS, TAKE, Move
from engine.rules import Rules
from engine.seats import Seat
from tests.engine.positions import deal, holding, play, random_positions


def move_of(hand):
    return baseline.choose(hand.view(hand.table.turn))


def test_it_takes_exactly_the_cards_that_would_be_in_some_meld():
    cards = "7C 7S 7D 8D 2C 4H JH KS QD AS"
    assert move_of(HandState.start(deal(cards, upcard="9D"), Rules())) == TAKE
    assert move_of(HandState.start(deal(cards, upcard="AH"), Rules())) == PASS


def test_it_knocks_as_soon_as_it_may():
    assert move_of(holding("2C 3C 4C 8S 8D 8H JD QD KD 6S KH")) == Move.parse("knock KH")


def test_it_discards_for_the_lowest_count_and_not_always_the_first_such_card():
    firsts = set()
    for seed in range(30):
        view = next(hand for hand in random_positions(seed) if hand.table.phase == "discard")
        view = view.view(view.table.turn)
        counts = view.discard_counts()
        lowest = [card for card in counts if counts[card] == min(counts.values())]
        assert baseline.choose(view).card in lowest
        firsts.add(baseline.choose(view).card == lowest[0])
    assert firsts == {True, False}


def test_it_does_not_repeat_a_draw_and_discard():
    start = HandState.start(deal("KC 2C 3C 4C 6D 7H 8S 9D 5S AH", "QH JS", upcard="2H"), Rules())
    hand = play(start, "take, discard KC, take, discard QH, take, discard 2H, take, discard KC")
    hand = play(hand, "take, discard QH, take, discard 2H, take")
    assert min(hand.view(Seat.FIRST).discard_counts().items(), key=lambda item: item[1])[0] == (
        Card.parse("KC")
    )
    assert move_of(hand) == Move.parse("discard 9D")

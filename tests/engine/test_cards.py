import pytest

from engine.cards import PACK, Card, Cards, parse_cards
from engine.errors import IllegalError, UnreadableError
from engine.moves import Move


@pytest.mark.parametrize("text", ["TD", "td", "10d", "10♦", "T♦\ufe0f", "10♢", " TD "])
def test_a_card_can_be_written_many_ways(text):
    card = Card.parse(text)
    assert (str(card), card.label, card.name, card.value) == ("TD", "10♦", "ten of diamonds", 10)


def test_every_card_reads_back():
    assert [Card.parse(str(card)) for card in PACK] == list(PACK)
    assert [Card.parse(card.label) for card in PACK] == list(PACK)


def test_the_ace_of_clubs_is_a_card_like_any_other():
    assert Card.parse("AC")
    assert str(Move.parse("discard AC")) == "discard AC"


@pytest.mark.parametrize("text", ["", "1H", "11S", "KX", "K", "KDD"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(UnreadableError, match="is not a card"):
        Card.parse(text)


def test_commas_separate_cards():
    assert parse_cards("ac,2c, 3♣") == parse_cards("AC 2C 3C")


def test_a_hand_cannot_hold_a_card_twice():
    with pytest.raises(IllegalError, match="7H is there twice"):
        Cards.parse("7H 8H 7h")


@pytest.mark.parametrize("text", ["", "discard", "take KD", "knock KD QD", "fold"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(UnreadableError, match="is not a move"):
        Move.parse(text)

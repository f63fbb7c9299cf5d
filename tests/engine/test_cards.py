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


@pytest.mark.parametrize(
    "text",
    [
        "ThJhQh 4c4d4s 9s 7d 2c Ad",
        "[[TH, JH, QH], [4C, 4D, 4S], [9S, 7D, 2C, AD]]",
        "['Th', 'Jh', 'Qh', '4c', '4d', '4s', '9s', '7d', '2c', 'Ad']",
        "H10 HJ HQ C4 D4 S4 S9 D7 C2 DA",
        "hThJhQc4d4s4s9d7c2dA",
        "♥10♥J♥Q ♣4♦4♠4 ♠9 ♦7 ♣2 ♦A",
        "10♥J♥Q♥4♣4♦4♠9♠7♦2♣A♦",
        "10 ♥ J ♥ Q ♥ 4 ♣ 4 ♦ 4 ♠ 9 ♠ 7 ♦ 2 ♣ A ♦",
        "♥ 10 ♥ J ♥ Q ♣ 4 ♦ 4 ♠ 4 ♠ 9 ♦ 7 ♣ 2 ♦ A",
        "10 H, J H, Q H, 4 C, 4 D, 4 S, 9 S, 7 D, 2 C, A D",
        "10-J-Q❤️ 4♣ 4♦ 4♠ 9♠ 7♦ 2♣ A♦",
        "♥10–J–Q, 4♣♦♠, ♠9, ♦7, ♣2 and ♦A.",
        "10h-Jh-Qh | 4c-4d-4s | 9s/7d; 2c + Ad",
        "TJQh 4cds 9s 7d 2c Ad",
        "10 J Q ♡ 4♧ 4♢ 4♤ 9♤ 7♢ 2♧ A♢",
        "♠ 9 4 ♥ Q J 10 ♦ A 7 4 ♣ 4 2",
        "♠94 ♥QJT ♦A74 ♣42",
        "Spades: 9 4; Hearts: Q J 10; Diamonds: A 7 4; Clubs: 4 2",
        "ten of hearts, Jack of Hearts, Q of hearts, 4cds 9s 7d, deuce of clubs, ace of diamonds",
        "10:hearts: J:hearts: Q:heart: 4:clubs: 4:diamonds: 4:spades: 9s 7d 2c Ad",
        "🂺🂻🂽 🃔🃄🂤 🂩 🃇 🃒 🃁",
        "\uff34\uff28\u3000J\u200bH\xa0QH\t4C 4D 4S 9S 7D 2C AD",
    ],
)
def test_a_hand_can_be_written_many_ways(text):
    assert Cards.parse(text) == Cards.parse("TH JH QH 4C 4D 4S 9S 7D 2C AD")


@pytest.mark.parametrize(
    "text",
    ["4-6♥", "4H-6H", "♥4..6", "K 9♥", "KQD", "7♥ ♠", "7♥ 8", "7H ?? 9S", "7H \ufffd", "11♥"],
)
def test_a_hand_is_never_guessed_at(text):
    with pytest.raises(UnreadableError, match="is not a card"):
        Cards.parse(text)


def test_a_hand_cannot_hold_a_card_twice():
    with pytest.raises(IllegalError, match="7H is there twice"):
        Cards.parse("7H 8H 7h")


@pytest.mark.parametrize("text", ["", "discard", "take KD", "knock KD QD", "fold"])
def test_other_text_is_not_a_move(text):
    with pytest.raises(UnreadableError, match="is not a move"):
        Move.parse(text)

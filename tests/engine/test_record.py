import re

import pytest

from engine.errors import GinError
from engine.record import file_text, format_record, format_view, parse_record
from engine.seats import Seat
from tests.engine.positions import WORKED_HAND, random_positions

*_, LONG_HAND = random_positions(3)
LONG = format_record(LONG_HAND, {"Link": "https://example.com/a", "Salt": "ab" * 16})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_files_in_common_encodings(encoding):
    data = WORKED_HAND.replace(" ", "\xa0").encode(encoding)
    assert parse_record(file_text(data)) == parse_record(WORKED_HAND)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_files_full_of_suit_symbols(encoding):
    text = re.sub(r"\b(\w)([CDHS])\b", lambda m: m[1] + "♣♦♥♠"["CDHS".index(m[2])], WORKED_HAND)
    assert parse_record(file_text(text.encode(encoding))) == parse_record(WORKED_HAND)


@pytest.mark.parametrize("padding", ["", " "])
def test_a_file_with_a_terminals_colours_is_not_taken_for_utf_16(padding):
    data = f"\x1b[32m{WORKED_HAND}\x1b[0m{padding}".encode()
    assert parse_record(file_text(data)) == parse_record(WORKED_HAND)


def test_a_file_that_is_no_text_is_refused():
    with pytest.raises(GinError, match="not text"):
        file_text(b"\x81\x8d\x90")


def test_the_worked_hand_prints_as_it_was_written():
    assert format_record(parse_record(WORKED_HAND)) == WORKED_HAND


@pytest.mark.parametrize("seed", range(20))
def test_any_hand_reads_back_with_its_rules_and_dealer(seed):
    for hand in list(random_positions(seed))[::-9]:
        assert parse_record(format_record(hand)) == hand


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Gin Rummy deal", "Hello", "No deal found"),
        ("format 1", "format 2", "format 2"),
        ("Upcard: 3D\n", "", "The Upcard line is missing"),
        (" 7S 8S", " 7S", "Stock has 30 cards, not 31. Missing from the deal: 8S"),
        ("AC 6C", "AC 4H", "4H is there twice: You, card 1 and Stock, card 2. Missing .*: 6C"),
        ("9C 9D", "9C 1D", 'You, card 5: "1D" is not a card'),
        ("knock QD", "knock 4H", 'Move 2, "knock 4H": That leaves a count of 24'),
        ("take,", "stock,", 'Move 1, "stock": The upcard must be taken or passed'),
        ("knock QD", "knock QD, stock", "Move 3.*The hand is over"),
        ("knock QD", "\nnock QD", 'Move 2, "nock"'),
        ("target 100", "target 99", "100, 150 or 250"),
        ("oklahoma off", "oklahoma maybe", '"oklahoma maybe " is not a rule'),
        ("oklahoma off, ", "", "oklahoma is missing"),
        ("Dealer: Loretta", "Dealer: Me", '"Me" is not You or Loretta'),
        ("Dealer: Loretta", "Dealer: second", '"second" is not You or Loretta'),
        ("Dealer: Loretta", "Dealer: First", '"First" is not You or Loretta'),
        ("Dealer: Loretta", "Dealer: not Loretta", '"not Loretta" is not You or Loretta'),
        ("Dealer: Loretta", "Dealer: Loretta’s opponent", "opponent. is not You or Loretta"),
        ("Upcard: 3D", "Upcard: 3D\nUpcard: 4D", "two different Upcard lines"),
        ("QD\n", "QD\n" + "x" * 70_000, "over 64 KiB"),
        ("knock QD\n", "knock QD\n" + LONG, "more than one deal"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_record_names_its_fault(old, new, message):
    with pytest.raises(GinError, match=message):
        parse_record(WORKED_HAND.replace(old, new))


def test_a_live_record_holds_your_dealt_cards_and_none_you_have_not_seen():
    for hand in list(LONG_HAND.positions())[:-1]:
        view = hand.view(Seat.FIRST)
        text = format_view(view)
        assert f"You: {hand.deal.cards(Seat.FIRST)}\n" in text
        assert not {str(card) for card in view.unseen} & set(re.findall(r"\w+", text))
    with pytest.raises(GinError, match="still secret"):
        parse_record(text)

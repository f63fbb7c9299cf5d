import pytest

from engine.cards import Cards, format_cards
from engine.showdown import settle

CASES = {
    "a card stays in its run": (
        "6C 6D 6H 9H TH JH QC QD QS 3C / 6S 7S 8S 2D 3D 4D AC AH AS 9C",
        ("knock", 6, ""),
    ),
    "nothing is laid off on gin": (
        "2C 3C 4C 5C 8D 8H 8S JH QH KH / 6C TH 9S TS JS 4D 4H 4S AD 2D",
        ("gin", 39, ""),
    ),
    "a tie undercuts": (
        "2C 3C 4C 8D 8H 8S JH QH KH 5D / 5S 9C TC JC 6D 6H 6C AS AD AH",
        ("undercut", 10, ""),
    ),
    "layoffs chain": (
        "7C 8C 9C 4D 4H 4S JH QH KH 2D / 5C 6C AS 2S 3S 9D TD JD KS 8H",
        ("knock", 16, "6C 5C"),
    ),
    "the defender may break a meld": (
        "4H 5H 6H 8D 9D TD QC QH QS 9C / 7H 7D 7C 8H 6D 2S 2D 2C AS JD",
        ("undercut", 11, "7D 6D JD 7H 8H"),
    ),
    "a card goes where another can follow": (
        "JD QD KD TC TH TS 2C 3C 4C 5S / TD 9D 6H 7H 8H AS AH AD 4H 2S",
        ("knock", 1, "TD 9D"),
    ),
    "the knocker shows the arrangement that gives least": (
        "3C 4C 5C 3D 4D 5D 3H 4H 5H 2S / 6C 7C 6D 2H 9S TS JS KC KD KH",
        ("knock", 19, ""),
    ),
    "laying off to zero is not gin": (
        "2C 3C 4C 8D 8H 8S JH QH KH 4D / 5C 9C TC JC 6D 6H 6S AS AD AH",
        ("undercut", 14, "5C"),
    ),
    "gin is never undercut": (
        "2C 3C 4C 5C 8D 8H 8S JH QH KH / 9C TC JC QC 6D 6H 6S AS AD AH",
        ("gin", 20, ""),
    ),
    "big gin scores 31": (
        "2C 3C 4C 5C 8D 8H 8S TH JH QH KH / 6C 9H 9S TS JS 4D 4H 4S AD 2D",
        ("big-gin", 49, ""),
    ),
}


def showdown_of(text):
    return settle(*map(Cards.parse, text.split("/")))


@pytest.mark.parametrize(("hands", "expected"), CASES.values(), ids=CASES)
def test_showdown(hands, expected):
    showdown = showdown_of(hands)
    layoffs = [layoff.card for layoff in showdown.layoffs]
    assert (showdown.outcome, showdown.points, format_cards(layoffs)) == expected
    sides = (showdown.knocker, showdown.defender)
    shown = [card for side in sides for group in (*side.melds, side.loose) for card in group]
    assert Cards.of(shown + layoffs) == Cards.parse(hands.replace("/", ""))

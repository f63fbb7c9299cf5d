"""Cards as people and other programs print them, respelt as codes such as TD.

Every repetition in these patterns is bounded, so that the time taken is linear in the text.
"""

import re
import unicodedata
from itertools import product

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

_LOOKALIKES = {
    "♣": "♧☘🍀",
    "♦": "♢🔶🔷🔸🔹💎",
    "♥": "♡❤🖤",
    "♠": "♤",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "'": "‘’‚",  # noqa: RUF001
    '"': "“”„«»",
    "10": "🔟",
}
# Unicode's pack runs from spades to clubs, with a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
    for (row, suit), (column, rank) in product(enumerate("SHDC"), enumerate("A23456789TJ QK"))
    if rank != " "
}
_PLAIN = {char: plain for plain, chars in _LOOKALIKES.items() for char in chars} | _PICTURES

_SUIT_NAME = re.compile(
    r":(club|diamond|heart|spade)s?:|\bof\s(club|diamond|heart|spade)s?\b"
    r"|\b(club|diamond|heart|spade)s\b",
    re.IGNORECASE,
)
_RANK_NAME = re.compile(rf"\b({'|'.join(RANK_NAMES)}|deuce)(?=\s?[{SUIT_SYMBOLS}])", re.IGNORECASE)
_BY_NAME = {
    **dict(zip(RANK_NAMES, RANKS, strict=True)),
    **{name[:-1]: symbol for name, symbol in zip(SUIT_NAMES, SUIT_SYMBOLS, strict=True)},
    "deuce": "2",
}

_RANK, _LETTER, _SYMBOL = f"(?:10|[{RANKS}])", f"[{SUITS}]", f"[{SUIT_SYMBOLS}]"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_SUIT, _TO = f"(?:{_SYMBOL}|{_LETTER}{_END})", r"(?:-|\.{2,3})"
_GROUP = re.compile(
    rf"""
    (?<!-)(?P<span>
        {_START}{_RANK}{_SUIT}?{_TO}{_RANK}{_SUIT} | {_SYMBOL}{_RANK}{_TO}{_RANK}{_END}
    )(?![-{SUIT_SYMBOLS}])
    | {_START}(?:
        {_RANK}(?:-{_RANK}){{1,12}}\ ?{_SUIT}                       # 10-J-Q♥
        | {_RANK}{{1,13}}{_SYMBOL}{{1,4}}                           # 10♥  TJQ♥  4♣♦♠
        | (?:{_RANK}{_LETTER}){{1,52}}{_END}                        # Th  ThJhQh
        | (?![a-z]{{4}}{_END})(?:{_LETTER}{_RANK}){{1,52}}{_END}    # H10, but not "cast"
        | (?:{_RANK}{{3,13}}{_LETTER}|{_RANK}{_LETTER}{{3,4}}){_END}  # TJQh  4cds
        | {_RANK}(?:(?:\ {_RANK}){{2,12}}\ {_SYMBOL}|[\s-]{{1,2}}{_SUIT}){_END}  # 10 J Q ♥  10 ♥
    )
    | {_SYMBOL}{{1,4}}{_RANK}(?:-?{_RANK}){{0,12}}{_END}            # ♥10  ♥10-J-Q
    | {_SYMBOL}:?\s{_RANK}{_END}(?:[ -]{_RANK}{_END}(?!{_SYMBOL})){{0,12}}  # ♥ 10 J Q
    """,
    re.IGNORECASE | re.VERBOSE,
)
_AS_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)


def plain(text: str) -> str:
    """Without invisible characters, and with one form of each letter, dash, space and suit."""
    return text.translate({ord(char): _plain(char) for char in set(text)})


def respell(text: str) -> str:
    """Plain text with each card as a code between spaces. Other words, and line breaks, stay."""
    text = _SUIT_NAME.sub(_symbol_named, text)
    return _GROUP.sub(_codes, _RANK_NAME.sub(lambda name: _named(name[0]), text))


def _plain(char: str) -> str:
    if char.isspace():
        return char if char in "\t\n" else " "
    if unicodedata.category(char) in ("Cc", "Cf", "Mn", "Me"):
        return ""
    # A character at a time: over a whole text, NFKC is quadratic in a run of accents.
    compatible = unicodedata.normalize("NFKC", char)
    return _PLAIN.get(char) or (compatible if compatible.isascii() else char)


def _named(name: str) -> str:
    return _BY_NAME.get(name.lower(), name)


def _symbol_named(match: re.Match[str]) -> str:
    return _named(match[1] or match[2] or match[3]) + "\n" * match[0].count("\n")


def _codes(group: re.Match[str]) -> str:
    letters = re.sub(r"\W", "", group[0].upper().replace("10", "T").translate(_AS_LETTERS))
    ranks, suits = f"(?P<ranks>[{RANKS}]+)", f"(?P<suits>{_LETTER}+)"
    parts = re.finditer(suits + ranks if letters[0] in SUITS else ranks + suits, letters)
    codes = [rank + suit for part in parts for rank, suit in product(part["ranks"], part["suits"])]
    # "haha" is not two aces of hearts, and 4-6♥ may or may not take in the five.
    if not codes or len(set(codes)) < len(codes) or (group["span"] and _leaves_a_gap(codes)):
        return group[0]
    return f" {' '.join(codes)} " + "\n" * group[0].count("\n")


def _leaves_a_gap(codes: list[str]) -> bool:
    (low, suit), (high, other_suit) = ((RANKS.index(c[0]), c[1]) for c in (codes[0], codes[-1]))
    return suit == other_suit and abs(high - low) > 1

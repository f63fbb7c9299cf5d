"""Reads a deal record into a hand, or says exactly what is wrong with it."""

import re
from collections.abc import Iterator

from engine.cards import PACK, Card, Cards, format_cards, split_words
from engine.deal import Deal
from engine.errors import GinError, IllegalError, UnreadableError, quoted
from engine.hand import Hand
from engine.moves import Move
from engine.record.pasted import CARD_FIELDS, Fields, find_records
from engine.record.write import HIDDEN
from engine.rules import Rules
from engine.seats import Seat

_RULE = re.compile(r"(oklahoma|big[ -]gin) (on|off)\b ?|target ([0-9]{1,9})\b ?")


def parse_record(text: str) -> Hand:
    """The hand, played as far as the record's moves go."""
    first, *others = map(_hand, find_records(text))
    if any(other != first for other in others):
        raise UnreadableError("There is more than one deal here. Give one at a time.")
    return first


def _hand(fields: Fields) -> Hand:
    for name in ("rules", "dealer", *CARD_FIELDS):
        if name not in fields:
            raise UnreadableError(f"The {name.title()} line is missing.")
    hand = Hand.start(Deal(_deck(fields), _dealer(fields["dealer"])), _rules(fields["rules"]))
    for number, text in enumerate(_split_moves(fields.get("moves", "")), start=1):
        try:
            hand = hand.play(Move.parse(text))
        except GinError as error:
            raise type(error)(f"Move {number}, {quoted(text)}: {error}") from None
    return hand


def _rules(text: str) -> Rules:
    text = " ".join(split_words(text.lower()))
    if unknown := _RULE.sub("", text):
        raise UnreadableError(
            f"Rules: {quoted(unknown)} is not a rule. "
            'Write them as "oklahoma off, big gin off, target 100".'
        )
    settings: dict[str, str] = {}
    for option, switch, target in _RULE.findall(text):
        name = option.replace("-", " ") or "target"
        if settings.setdefault(name, switch or target) != (switch or target):
            raise UnreadableError(f"Rules: {name} is set twice.")
    for name in ("oklahoma", "big gin", "target"):
        if name not in settings:
            raise UnreadableError(f"Rules: {name} is missing.")
    return Rules(settings["oklahoma"] == "on", settings["big gin"] == "on", int(settings["target"]))


def _dealer(text: str) -> Seat:
    try:
        return Seat[text.strip().upper()]
    except KeyError:
        raise UnreadableError(f"Dealer: {quoted(text.strip())} is not You or Loretta.") from None


def _deck(fields: Fields) -> tuple[Card, ...]:
    lines = {name: _cards(name, fields[name]) for name in CARD_FIELDS}
    deck = tuple(card for cards in lines.values() for card in cards)
    absent = Cards.of(set(PACK) - set(deck))
    missing = f" Missing from the deal: {format_cards(absent)}." if absent else ""
    places: dict[Card, str] = {}
    for name, cards in lines.items():
        for number, card in enumerate(cards, start=1):
            place = f"{name.title()}, card {number}"
            if places.setdefault(card, place) != place:
                raise IllegalError(f"{card} is there twice: {places[card]} and {place}.{missing}")
    for name, size in CARD_FIELDS.items():
        if len(lines[name]) != size:
            raise IllegalError(f"{name.title()} has {len(lines[name])} cards, not {size}.{missing}")
    return deck


def _cards(name: str, text: str) -> list[Card]:
    if text.strip().lower() == HIDDEN:
        raise UnreadableError(
            "This record was copied while its cards were still secret. Copy it again once the "
            "hand is over, or for Today's deal once the day has closed."
        )
    cards = []
    for number, word in enumerate(split_words(text), start=1):
        try:
            cards.append(Card.parse(word))
        except UnreadableError as error:
            raise UnreadableError(f"{name.title()}, card {number}: {error}") from None
    return cards


def _split_moves(text: str) -> Iterator[str]:
    """Goes by the words, so a comma lost at a line's end does no harm."""
    words = iter(split_words(text))
    for word in words:
        takes_two = word.lower() in ("discard", "knock", "big")
        yield f"{word} {next(words, '')}".strip() if takes_two else word

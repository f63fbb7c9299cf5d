"""Reads a deal record into a hand, or says exactly what is wrong with it."""

import re

from engine.cards import PACK, Card, Cards, format_cards
from engine.deal import Deal
from engine.errors import GinError, IllegalError, UnreadableError, quoted
from engine.hand import HandState, positions_in
from engine.moves import Move
from engine.plurals import counted
from engine.record.draft import Draft
from engine.record.excerpt import excerpt
from engine.record.fields import CARD_FIELDS, DEAL_FIELDS, Field
from engine.record.pasted import check_size, find_drafts
from engine.record.playing import play_written
from engine.record.write import HIDDEN, format_record
from engine.rules import Rules
from engine.seats import NAMES, Seat

_RULE = re.compile(r"(oklahoma|big gin) (on|off)\b ?|target ([0-9]{1,9})(?: points)?\b ?")
_AS_WRITTEN = re.compile(
    r"(?P<deal>(?:.{1,120}\n){7})Moves: (?P<moves>[\w, -]+)"
    r"(?:\n(?:Level|Score|Fingerprint|Salt|Link): [\w ,.:/-]{1,200}){0,5}",
    re.ASCII,
)


def parse_record(text: str, *, quickly: bool = False) -> HandState:
    """The hand, played as far as the record's moves go.

    `quickly` reads only an excerpt of a long, untidy text, or raises TooLongError.
    """
    check_size(text)
    return _as_written(text) or _as_pasted(excerpt(text) if quickly else text)


def _as_written(text: str) -> HandState | None:
    """Reads a record that is just as it was written, without the slow work of tidying."""
    match = _AS_WRITTEN.fullmatch(text.replace("\r\n", "\n").strip())
    if match is None:
        return None
    try:
        start = _as_pasted(match["deal"])
        moves = map(Move.parse, match["moves"].split(", "))
        hand: HandState = positions_in(start.deal, start.table.rules, tuple(moves))[-1]
    except GinError:
        return None
    return hand if format_record(start) == match["deal"] else None


def _as_pasted(text: str) -> HandState:
    *others, longest = sorted(map(_hand, find_drafts(text)), key=lambda hand: len(hand.moves))
    if not all(_leads_to(other, longest) for other in others):
        raise UnreadableError("There is more than one deal here. Give one at a time.")
    return longest


def _leads_to(hand: HandState, longer: HandState) -> bool:
    """Whether `hand` is `longer` without its last moves, as a reply may quote it."""
    history = hand.table.history
    is_same_deal = (hand.deal, hand.table.rules) == (longer.deal, longer.table.rules)
    return is_same_deal and longer.table.history[: len(history)] == history


def _hand(draft: Draft) -> HandState:
    fields = draft.fields
    for name in DEAL_FIELDS:
        if name not in fields:
            raise UnreadableError(f"The {name.title()} line is missing.")
    deal = Deal(_deck(fields), _dealer(fields["dealer"].text))
    return play_written(HandState.start(deal, _rules(fields["rules"].text)), draft.moves())


def _rules(text: str) -> Rules:
    if unknown := _RULE.sub("", text):
        raise UnreadableError(
            f"Rules: {quoted(unknown)} is not a rule. "
            'Write them as "oklahoma off, big gin off, target 100".'
        )
    settings: dict[str, str] = {}
    for option, switch, target in _RULE.findall(text):
        name = option or "target"
        if settings.setdefault(name, switch or target) != (switch or target):
            raise UnreadableError(f"Rules: {name} is set twice.")
    for name in ("oklahoma", "big gin", "target"):
        if name not in settings:
            raise UnreadableError(f"Rules: {name} is missing.")
    return Rules(settings["oklahoma"] == "on", settings["big gin"] == "on", int(settings["target"]))


def _dealer(text: str) -> Seat:
    for seat in Seat:
        if text.title() == NAMES[seat]:
            return seat
    raise UnreadableError(f"Dealer: {quoted(text)} is not You or Loretta.")


def _deck(fields: dict[str, Field]) -> tuple[Card, ...]:
    lines = {name: _cards(name, fields[name].text.split()) for name in CARD_FIELDS}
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
            found = counted(len(lines[name]), "card")
            raise IllegalError(f"{name.title()} has {found}, not {size}.{missing}")
    return deck


def _cards(name: str, words: list[str]) -> list[Card]:
    if words and words[0].lower() == HIDDEN:
        raise UnreadableError(
            "This record was copied while its cards were still secret. Copy it again once the "
            "hand is over, or for Today's deal once the day has closed."
        )
    cards = []
    for number, word in enumerate(words, start=1):
        try:
            cards.append(Card.parse(word))
        except UnreadableError as error:
            raise UnreadableError(f"{name.title()}, card {number}: {error}") from None
    return cards

"""Picks out of chat, names and comments whatever looks like a move, and says how sure that is."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from engine.cards import Card
from engine.moves import Kind, Move
from engine.record.phrases import MOVE, VERBS, Phrase, phrases
from engine.record.tidy import TextLine

_NEARLY_A_CARD = re.compile(r"[\dTJQKA]\w{0,2}|\w\d\w?|\w[CDHS]", re.IGNORECASE)


class Certainty(Enum):
    SURE = auto()
    """It stands where only a move would."""
    LIKELY = auto()
    """It is a move, unless the rules forbid it there."""
    DOUBTFUL = auto()
    """It may be a move, mistyped or buried in a sentence."""
    FAINT = auto()
    """A word or a card that also turns up in chat: "take care"."""


class Written(NamedTuple):
    """Something that looks like a move. Its `move` is None if it cannot be read as one."""

    line: int
    text: str
    certainty: Certainty
    move: Move | None = None
    drawn: Card | None = None
    """The card that a draw names, if it does."""
    is_listed: bool = False

    @property
    def is_plain(self) -> bool:
        return self.certainty in (Certainty.SURE, Certainty.LIKELY)


def find_moves(lines: Iterable[TextLine], *, is_labelled: bool) -> Iterator[Written]:
    for phrase in phrases(lines, is_labelled=is_labelled):
        parts = phrase.parts
        if not phrase.is_prose:
            yield from _read_plain(phrase, parts)
        elif mistake := _mistake(phrase, parts):
            yield mistake
        else:
            yield from _read_prose(phrase, parts)


def _read_plain(phrase: Phrase, parts: str) -> Iterator[Written]:
    """A phrase with nothing in it but the words of moves."""
    end = 0
    while match := MOVE.match(parts, end):
        yield _move(phrase, match, Certainty.SURE if end else _certainty(phrase, parts))
        end = match.end()
    if end == len(parts):
        return
    unread = " ".join(phrase.words[end : end + 2])
    if end or phrase.is_listed:
        yield _written(phrase, Certainty.SURE, unread)
    elif parts == "c":
        yield _bare_card(phrase)
    elif MOVE.search(parts) or parts[0] in "DK":
        yield _written(phrase, Certainty.DOUBTFUL, unread)


def _mistake(phrase: Phrase, parts: str) -> Written | None:
    """A phrase with the shape of a move, and one wrong word."""
    if parts not in ("x", "xc", "xx", "Bx", "xG", "Dx", "Kx"):
        return None
    words = phrase.words
    text = words[0] if parts == "xc" else " ".join(words)
    if (parts == "xc" and _is_garbled(words, parts)) or (phrase.is_listed and parts != "xx"):
        return _written(phrase, Certainty.SURE, text)
    is_verb = words[0].lower() == "discard" or _is_garbled(words, parts)
    if is_verb or (phrase.is_numbered and parts != "xx") or _is_misspelt("".join(words)):
        return _written(phrase, Certainty.DOUBTFUL, text)
    return _bare_card(phrase) if parts == "xc" else None


def _is_garbled(words: list[str], parts: str) -> bool:
    """Whether two words are a verb and its card, with either or both spelt wrong."""
    if parts not in ("Dx", "Kx", "xc", "xx") or not _NEARLY_A_CARD.fullmatch(words[1]):
        return False
    return parts[0] != "x" or _is_misspelt(words[0])


@lru_cache(maxsize=1024)
def _is_misspelt(word: str) -> bool:
    word = word.lower()
    if not 3 <= len(word) <= 8:
        return bool(re.fullmatch(r"(\w{0,6}(discard|knock)|(discard|knock)\w{0,3})", word))
    # A short verb is too near to other words, unless it starts right: Jake is not a take.
    alike = [verb for verb in VERBS if verb[0] == word[0] or sorted(verb) == sorted(word)]
    return bool(get_close_matches(word, VERBS, 1, 0.8) or get_close_matches(word, alike, 1, 0.75))


def _read_prose(phrase: Phrase, parts: str) -> Iterator[Written]:
    """Finds moves that open a sentence or are buried in it, but none in an opinion."""
    is_opinion = bool(re.search("o|^v|v[A-Z]|[A-Zc]v", parts))
    end = 0
    for match in MOVE.finditer(parts):
        has_card, leads = "c" in match[0], match.start() == end
        if parts.startswith("v", match.end()) and not (leads and phrase.is_listed):
            continue
        if leads and (has_card or MOVE.match(parts, match.end())):
            end = match.end()
            yield _move(phrase, match, _certainty(phrase, parts, Certainty.LIKELY))
        elif leads and (phrase.is_listed or phrase.is_numbered or match[0] == "S" or end):
            yield _move(phrase, match, Certainty.DOUBTFUL)
        elif not is_opinion:
            stands_out = has_card or match.end() == len(parts)
            yield _move(phrase, match, Certainty.DOUBTFUL if stands_out else Certainty.FAINT)
    if not is_opinion and _hides_a_move(phrase, parts, end):
        yield _written(phrase, Certainty.DOUBTFUL, " ".join(phrase.words[end:]))


def _hides_a_move(phrase: Phrase, parts: str, end: int) -> bool:
    """Whether the words after the first `end`, which were moves, could hold a mistyped one."""
    words, rest = phrase.words[end:], parts[end:]
    if any(_is_garbled(words[at : at + 2], rest[at : at + 2]) for at in range(len(rest) - 1)):
        return True
    if end == 0:
        return bool(re.fullmatch("[DK]xc", rest) or (phrase.is_listed and not MOVE.search(rest)))
    is_misshapen = bool(re.match("x?c|[DK]", rest)) and not MOVE.search(rest)
    return is_misshapen or (rest[0] == "x" and _is_misspelt(words[0]))


def _certainty(phrase: Phrase, parts: str, at_most: Certainty = Certainty.SURE) -> Certainty:
    if phrase.is_listed:
        return Certainty.SURE
    if phrase.ends_an_opinion or parts == "W" or (phrase.follows_prose and "c" not in parts):
        return Certainty.DOUBTFUL
    return at_most if phrase.opens_line else Certainty.LIKELY


def _move(phrase: Phrase, match: re.Match[str], certainty: Certainty) -> Written:
    kind, words = Kind[str(match.lastgroup)], phrase.words[match.start() : match.end()]
    card = Card.parse(words[match[0].index("c")]) if "c" in match[0] else None
    lays_it_down = kind in (Kind.DISCARD, Kind.KNOCK)
    written = _written(
        phrase, certainty, " ".join(words), Move(kind, card if lays_it_down else None)
    )
    return written if lays_it_down or kind is Kind.PASS else written._replace(drawn=card)


def _bare_card(phrase: Phrase) -> Written:
    """Reads a card that stands alone: initials, perhaps, or a discard without its verb."""
    move = Move(Kind.DISCARD, Card.parse(phrase.words[-1]))
    return _written(phrase, Certainty.FAINT, " ".join(phrase.words), move)


def _written(phrase: Phrase, certainty: Certainty, text: str, move: Move | None = None) -> Written:
    return Written(phrase.line, text, certainty, move, is_listed=phrase.is_listed)

"""Cuts lines into phrases at their punctuation, and gives each word its part of speech.

A part of speech is one letter, so that a move is a pattern of letters: "Loretta throws the KH"
is `Dc`. Words that say nothing are left out, and an unknown word is `x`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.cards import PACK
from engine.record.tidy import TextLine

_VOCABULARY = {
    "P": "pass passes passed",
    "T": "take takes took pick picks picked pickup",
    "W": "draw draws drew",
    "S": "stock stockpile deck",
    "U": "upcard pile",
    "D": "discard discards discarded discarding throw throws threw drop drops",
    "K": "knock knocks knocked",
    "B": "big",
    "G": "gin",
    "c": " ".join(map(str, PACK)).lower(),
    # Words that make a phrase an opinion, and those that do so next to a move.
    "o": "why what how should could can not or if maybe perhaps better instead try think i'd",
    "v": "is was would will might looks seems",
    "": """you loretta i she he then and next finally the from with up top card face down goes went
        lay laid move moves turn none am pm""",
}
_PARTS = {word: part for part, words in _VOCABULARY.items() for word in words.split()}
MOVE_WORDS = sorted(word for word, part in _PARTS.items() if part.isupper() and part not in "BG")
MOVE = re.compile(
    r"(?P<STOCK>[TW]c?Sc?|Sc?|W(?!c?D?U)c?)|(?P<TAKE>[TW]c?D?Uc?|Tc?)|(?P<PASS>PU?c?)"
    r"|(?P<BIG_GIN>BG)|(?P<KNOCK>(?:KD?|G)cG?|Dc[KG](?!D?c))|(?P<DISCARD>Dc)"
)
VERBS = ("pass", "take", "stock", "draw", "discard", "knock", "biggin")
_PUNCTUATION = re.compile(r"""((?:[^\w\s'"♣♦♥♠-]|(?<!\S)-+(?!\S))(?:[^\w♣♦♥♠]|\d+\b)*)""")
_WORD = re.compile(r"\w+(?:'\w+)?|[♣♦♥♠]")


@dataclass
class Phrase:
    line: int
    words: list[str]
    is_listed: bool
    """It follows the Moves label, or a comma after a move."""
    opens_line: bool
    follows_prose: bool
    is_numbered: bool
    is_open: bool
    """No punctuation follows it, so its sentence may go on in the next line."""
    ends_an_opinion: bool = False
    """The line above stopped at words such as "why not"."""

    @property
    def parts(self) -> str:
        return "".join(map(_part, self.words))

    @property
    def is_prose(self) -> bool:
        return any(_part(word) in "xov" for word in self.words)


def phrases(lines: Iterable[TextLine], *, is_labelled: bool) -> list[Phrase]:
    """Cuts lines into phrases. `is_labelled` says that the first followed "Moves:".

    A move gets its last word back, where punctuation, a line break or chat has taken it away.
    """
    found: list[Phrase] = []
    last: Phrase | None = None
    for index, line in enumerate(lines):
        for phrase in _cut(line, is_labelled and index == 0, _wants_a_word(last)):
            if last and (size := _completion(last, phrase)):
                last.words += phrase.words[:size]
                phrase.words = phrase.words[size:]
            if phrase.words:
                phrase.ends_an_opinion = bool(found) and _trails_off(found[-1], line)
                found.append(phrase)
                last = last if phrase.is_prose and _wants_a_word(last) else phrase
    return found


def _cut(line: TextLine, is_labelled: bool, resumes_a_move: bool) -> Iterator[Phrase]:
    has_moves, opens_line, follows_prose = is_labelled, True, False
    is_numbered = bool(re.match(r"\d{1,4}[.)] ", line.text))
    for before, words, after, is_aside in _stretches("," * is_labelled + line.text):
        if has_moves or not _is_name(words, after):
            phrase = Phrase(
                line.number,
                words,
                is_listed=has_moves and not is_aside and bool(set(before) & set(",;")),
                opens_line=opens_line and not is_aside,
                follows_prose=follows_prose and not set(before) & set("])|"),
                is_numbered=is_numbered and opens_line,
                is_open=not after,
            )
            is_move = _opens_with_a_move(phrase, resumes_a_move)
            has_moves, follows_prose = has_moves or is_move, not is_move
            yield phrase
        else:
            follows_prose = False
        opens_line = False


def _stretches(text: str) -> Iterator[tuple[str, list[str], str, bool]]:
    """Each run of words, the punctuation before and after it, and whether it is in brackets."""
    pieces = [*_PUNCTUATION.split(text.replace("all eleven cards", "big gin")), ""]
    before: list[str] = []
    depth = 0
    for stretch, after in zip(pieces[::2], pieces[1::2], strict=True):
        if words := [word for word in _WORD.findall(stretch) if _part(word)]:
            yield "".join(before), words, after, depth > 0
            before = []
        before.append(after)
        depth = max(0, depth + sum(map(after.count, "([{")) - sum(map(after.count, ")]}")))


@lru_cache(maxsize=1024)
def _part(word: str) -> str:
    return "" if word.isdecimal() else _PARTS.get(word.lower(), "x")


def _is_name(words: list[str], after: str) -> bool:
    """Whether these words say who is speaking."""
    has_verb = any(word.lower() in VERBS for word in words)
    ends_in_a_card = len(words) > 1 and _part(words[-1]) == "c"
    return after.startswith((":", ">")) and not has_verb and not ends_in_a_card


def _opens_with_a_move(phrase: Phrase, resumes_a_move: bool) -> bool:
    if resumes_a_move and _part(phrase.words[0]) in "cG":
        return True
    move = MOVE.match(phrase.parts)
    return move is not None and ("c" in move[0] or not phrase.is_prose)


def _wants_a_word(phrase: Phrase | None) -> bool:
    return phrase is not None and _part(phrase.words[-1]) in "DKB"


def _trails_off(above: Phrase, line: TextLine) -> bool:
    is_just_above = above.is_open and above.line == line.number - 1
    return is_just_above and _part(above.words[-1]) in "ov" and _part(above.words[0]) in "xov"


def _completion(last: Phrase, phrase: Phrase) -> int:
    """How many of a phrase's first words belong to the move that ends the last one."""
    end, parts = "".join(map(_part, last.words[-2:])), phrase.parts
    if end[-1] + parts[0] in ("Dc", "Kc", "BG"):
        return 1
    pile = None if phrase.is_prose else re.match("S|D?U", parts)
    if pile and last.is_open and re.search("[TW]c?$", end):
        return pile.end()
    names_the_card = parts == "c" and phrase.line == last.line and not phrase.is_listed
    return int(names_the_card and end[-1] in "TWS")

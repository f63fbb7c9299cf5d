"""Which names look alike, by Unicode's table of confusable characters (UTS #39)."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

JOINERS = "\u200c\u200d"
# They choose among the forms of the character before, and draw nothing themselves.
SELECTORS = {*range(0x180B, 0x180E), 0x180F, *range(0xE0100, 0xE01F0)}
_UNSEEN = dict.fromkeys([*map(ord, JOINERS), *SELECTORS])
# The library puts this around whatever is written from right to left.
_DIRECTION_MARK = "\u200e"


def likeness(name: str) -> str:
    """Gives a key that is the same for names that look alike. It is not for showing."""
    # Before the case goes and after: a capital I passes for an l, and a small m for rn.
    plain = _skeleton(_skeleton(name.translate(_UNSEEN)).casefold())
    return " ".join(plain.casefold().split())


def _skeleton(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text)
    return unicodedata.normalize("NFD", decomposed.translate(prototypes()))


@cache
def prototypes() -> dict[int, str]:
    """What each confusable character passes for. The library lists each pair both ways round."""
    pairs = {
        text.strip(_DIRECTION_MARK): [other["c"].strip(_DIRECTION_MARK) for other in others]
        for text, others in load("confusables.json").items()
    }
    return {
        ord(text): other
        for text, (other, *more) in pairs.items()
        if len(text) == 1 and not more and (len(pairs[other]) > 1 or len(other) > 1 or other < text)
    }

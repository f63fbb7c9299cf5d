"""The one check on any new name that others will see: a person's, a club's or an event's.

A name may not pass for staff, hold a web address, or be plain abuse. The words of abuse are
glin-profanity's English list. Its own matcher reads sentences, and names run their words together.
`benchmarks/names.py` measures both kinds of mistake.
"""

import codecs
import re
import unicodedata
from functools import cache
from itertools import combinations

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator

from games.models import User
from games.models.likeness import prototypes
from games.models.players import NAME_LENGTH, validate_name

LIKE_STAFF = "That name could pass for the site’s staff. Please choose another."
WEB_ADDRESS = "A name cannot hold a web address. Please choose another."
ABUSIVE = "That name could give offence. Please choose another or, if it is yours, tell the staff."

MIN_LETTERS_WITHIN = 5
"""A listed word this long counts even inside another. Shorter ones are in too many real names."""

# What the list lacks, and its short words that count anywhere. In ROT13, to spare the reader.
UNLISTED = codecs.decode("uvgyre anmv xxx fvrturvy juber snt puvax tbbx cvff crqb", "rot13")
ALWAYS = codecs.decode("shpx sipx phag fyhg wvmm", "rot13")
# Listed, but also people's names or everyday words. They count only beside one of INSULTS.
DOUBTFUL = """bareback beaner bigblack boner bs butt cocks coon coons cornhole cumming dick dolcett
    domination ecchi escort felch girlon guro hardcore hoe hooker jellydonut lolita mf mrhands negro
    nipple pegging poon quim santorum scat semen shota shrimping skeet snatch snowballing spunk
    swinger tastemy tiedup twinkie xx xxx"""
# Parts of harmless words that hold a long listed one.
HARMLESS = """scunthorpe penist snigger retardant therapist trimming brimming craping draping
    twinkl schink craghead whitler slutsk slutz thumping uranus assume pussycat pussyfoot"""
# What a short word is run together with.
INSULTS = "bag big dirty eat eater face fat head hole huge kiss lick licker my sucker ur your"
FILLERS = """bad boy dr dumb gin girl god guy hot iam im killer king lil lord love lover man master
    me mr off queen real rummy super team the u x you"""

STAFF = "admin administrator moderator sysadmin sysop webmaster helpdesk"
# A person with one of these in their name passes for staff. A club does only if it has no other.
STAFF_ALONE = "mod official staff support system"
SITE = "gin rummy site team the"

_AS_LETTERS = str.maketrans("01345789@$!", "oieastbgasi")
_WEB_ADDRESS = re.compile(
    r"""://|\bwww\b|\w\.[a-z]{2,}/
      | \w(\.|\s\.\s?|\W+dot\W+)(com|net|org|info|biz|xyz|app|site|online|casino|bet|io|gg|tv)\b
      | \w\w\.(ru|cn|uk|us|de|fr|eu|cc|co|me|ly|club|top|vip|win|shop|live|link)$""",
    re.VERBOSE,
)


def clean_name(typed: str, max_length: int = NAME_LENGTH) -> str:
    """Gives a person's new name as it is stored, or raises ValidationError."""
    name = " ".join(User.normalize_username(typed).split())
    validate_name(name)
    # Only now, since normalising can make one character into many.
    MaxLengthValidator(max_length)(name)
    screen_name(name, is_person=True)
    return name


def screen_name(name: str, *, is_person: bool = False) -> None:
    """Raises ValidationError for a name that strangers should not be shown. Bound it first."""
    latin = _in_latin(name)
    if _WEB_ADDRESS.search(latin.lower()):
        raise ValidationError(WEB_ADDRESS)
    readings = _readings(latin)
    if any(map(_staff(is_person).search, readings)):
        raise ValidationError(LIKE_STAFF)
    if any(map(_is_abusive, readings)):
        raise ValidationError(ABUSIVE)


@cache
def abusive_words() -> frozenset[str]:
    """The words that are refused by themselves, without the spaces of a phrase."""
    # Imported here, since the package loads much else that no other request needs.
    from glin_profanity.data.dictionary import dictionary

    listed = {re.sub("[ -]", "", entry) for entry in dictionary.get_words("english")}
    words = {word for word in listed if word.isascii() and word.isalpha()}
    return frozenset(words - set(DOUBTFUL.split()) | set(UNLISTED.split()))


def _in_latin(name: str) -> str:
    """Drops accents and unseen characters, and puts Latin letters for those that look like them."""
    letters = unicodedata.normalize("NFKD", name)
    seen = (char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return "".join(char if char.isascii() else char.translate(prototypes()) for char in seen)


def _readings(name: str) -> set[str]:
    """The ways to read a name, each as words in small letters with single spaces between."""
    words = re.sub(r"[^\w@$!]+|_+", " ", name)
    texts = {words, re.sub(r"(?<=\b\w) +(?=\w\b)", "", words)}
    texts |= {spelt for text in texts for spelt in _with_digits_as_letters(text)}
    texts |= {re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", text) for text in texts}
    texts = {" ".join(re.findall(r"[^\W\d]+", text.lower())) for text in texts}
    # A letter drawn out to three or more stands for one, or for two.
    return texts | {re.sub(r"(.)\1{2,}", cut, text) for text in texts for cut in (r"\1", r"\1\1")}


def _with_digits_as_letters(text: str) -> set[str]:
    """Reads a number at the end both as letters and as a number. One that stands alone is kept."""
    texts = {text, re.sub(r"[\d!]+(?= |$)", "", text)}
    texts |= {re.sub(r"1(?=[A-Za-z])", "l", one) for one in texts}
    return {
        " ".join(word if word.isdecimal() else word.translate(_AS_LETTERS) for word in one.split())
        for one in texts
    }


def _is_abusive(text: str) -> bool:
    text = re.sub(_any_of(HARMLESS), "-", text)
    words = text.split()
    runs = {"".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)}
    return bool(runs & _long_words() or _abuse().search(text))


@cache
def _long_words() -> set[str]:
    return {word for word in abusive_words() if len(word) >= MIN_LETTERS_WITHIN} | {*ALWAYS.split()}


@cache
def _abuse() -> re.Pattern[str]:
    short = _any_of(" ".join(abusive_words() - _long_words()))
    doubtful, insult = _any_of(DOUBTFUL), _any_of(INSULTS)
    alone = f"(?:{short}|{insult} ?{doubtful}|{doubtful} ?{insult})s?"
    return re.compile(f"{_any_of(' '.join(_long_words()))}|{_as_a_word(alone)}")


@cache
def _staff(is_person: bool) -> re.Pattern[str]:
    alone, site = _any_of(STAFF_ALONE), _any_of(SITE)
    ways = [
        _as_a_word(f"{site}*{_any_of(STAFF)}s?"),
        f"^(?:{site} ?)*(?:{alone}s? ?)+(?:{site} ?)*$",
    ]
    if is_person:
        ways += [rf"\b{site}*{alone}{site}*\b", "^gin ?rummy ?(?:team)?$"]
    return re.compile("|".join(ways))


def _as_a_word(pattern: str) -> str:
    """Matches where no letter touches it, but for those of common words run together with it."""
    others = _any_of(f"{INSULTS} {FILLERS}")
    return rf"\b{others}{{0,3}}{pattern}{others}{{0,3}}\b"


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"

"""Each kind of game, defined once. Services and templates ask a game's mode, never its columns."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto


class Aid(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    REPLAY = "replay"
    """Of the hand in play."""
    RECORD = "record"
    """Of the hand in play, as far as its player has seen it."""
    REVIEW = "review"
    """Any way of going back over a finished hand: the viewer, a replay or Review."""


class CountsFor(Enum):
    RECORD_AGAINST_LORETTA = auto()
    RECORD_AGAINST_PEOPLE = auto()
    RANK = auto()
    """While its contest is open. Once it is finished or too late, every aid is allowed."""
    NOTHING = auto()


@dataclass(frozen=True)
class Mode:
    to_target: bool
    """It runs to the target and can be resigned. Otherwise it ends with its last fixed hand."""
    ending: str
    """The template in play/endings/ that follows its last hand."""
    counts_for: CountsFor
    aids: frozenset[Aid] = frozenset(Aid)
    why_closed: str = ""
    """Ends the sentence "Hint is closed …"."""
    is_rated: bool = False
    """Its result changes its players' ratings."""
    is_taught: bool = False
    """A tutor stands between the player and the table, and History leaves it to Learn."""

    @property
    def is_ranked(self) -> bool:
        return self.counts_for is CountsFor.RANK

    @property
    def is_practice(self) -> bool:
        return self.counts_for is CountsFor.NOTHING


GAME = Mode(to_target=True, ending="game", counts_for=CountsFor.RECORD_AGAINST_LORETTA)
PRACTICE = Mode(to_target=False, ending="practice", counts_for=CountsFor.NOTHING)
PAST_DAY = Mode(to_target=False, ending="daily", counts_for=CountsFor.NOTHING)
CONTEST = Mode(
    to_target=False,
    ending="event",
    counts_for=CountsFor.RANK,
    aids=frozenset({Aid.RECORD}),
    why_closed="until you finish these hands",
)
DAILY = replace(CONTEST, ending="daily", why_closed="until you finish Today's deal")
FRIEND = Mode(
    to_target=True,
    ending="friend",
    counts_for=CountsFor.RECORD_AGAINST_PEOPLE,
    aids=frozenset({Aid.REVIEW}),
    why_closed="while a hand between two people is in play",
)
LESSON = Mode(
    to_target=False,
    ending="lesson",
    counts_for=CountsFor.NOTHING,
    aids=frozenset({Aid.HINT}),
    why_closed="in a lesson",
    is_taught=True,
)
TUTORIAL = replace(LESSON, ending="tutorial", aids=frozenset())

MODES = {
    "game": GAME,
    "practice": PRACTICE,
    "daily": DAILY,
    "contest": CONTEST,
    "friend": FRIEND,
    "tutorial": TUTORIAL,
    "lesson": LESSON,
}
"""By the stored `Game.kind`."""

RATED_MODES = {
    "game": replace(
        GAME,
        is_rated=True,
        aids=frozenset({Aid.RECORD, Aid.REVIEW}),
        why_closed="while a rated hand is in play",
    ),
    "friend": replace(FRIEND, is_rated=True),
}
"""What the Rated switch makes of the kinds that have one."""


def kinds_that_count_for(purpose: CountsFor) -> list[str]:
    return [kind for kind, mode in MODES.items() if mode.counts_for is purpose]


def taught_kinds() -> list[str]:
    return [kind for kind, mode in MODES.items() if mode.is_taught]

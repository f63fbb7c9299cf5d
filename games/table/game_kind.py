"""All that the table needs to know of a kind of game.

A feature adds a kind in a module called `kinds.py`, which is imported at start-up, and marks it
with `@register`. It subclasses one from `games.table.kinds`, or `GameKind` for another ending.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from django.http import HttpRequest, QueryDict

from engine.errors import IllegalError
from engine.game import Score
from engine.hand import HandState
from games.models import Chair, Game, Hand, Player
from games.table.feedback import Feedback

if TYPE_CHECKING:
    from games.table.pov import HandPov

Columns = dict[str, Any]
Context = dict[str, Any]
Proceed = Callable[[], tuple["HandPov", Feedback]]
"""Does what the table's form asks, as in any game."""
K = TypeVar("K", bound="type[GameKind]")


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
    NOTHING = auto()


class Parts(NamedTuple):
    """The templates that are drawn beside the cards. templates/table/ shows where each goes."""

    ending: str = ""
    result: str = ""
    head: str = ""
    bar: str = ""
    around: str = ""
    opponent: str = "table/loretta.html"
    turn: str = ""
    banner: str = ""
    prompt: str = ""
    aids: str = ""
    calls: str = ""
    notices: str = ""
    menu: str = ""
    swap: str = ""
    resigning: str = "table/resigning.html"


class GameKind(ABC):
    """A kind of game. One instance serves every game of that kind, and so holds no state."""

    name: str
    """What `Game.kind` stores, in ten characters at most."""
    label = ""
    """Its name in the list of games, which leaves out a kind that has none."""
    counts_for = CountsFor.NOTHING
    """NOTHING makes it practice, which is left out of a player's record and progress."""
    aids = frozenset(Aid)
    why_closed = ""
    """Ends the sentence "Hint is closed …"."""
    to_target = False
    """Whether the winner is whoever reaches the target, which the audit then checks."""
    can_be_resigned = False
    has_remarks = True
    parts = Parts()

    @property
    def is_ranked(self) -> bool:
        return self.counts_for is CountsFor.RANK

    @property
    def is_practice(self) -> bool:
        return self.counts_for is CountsFor.NOTHING

    def applies_to(self, game: Game) -> bool:
        """Whether a game stored under this name is of this kind, where kinds share a name."""
        return True

    def aids_in(self, game: Game) -> frozenset[Aid]:
        return self.aids

    def check_may_sit(self, player: Player, game: Game) -> None:
        """Raises a GinError to keep a player out. It runs in the transaction of the first deal."""

    @abstractmethod
    def next_hand(self, hand: Hand) -> Hand:
        """Gives the hand that follows this one, stored or not."""

    @abstractmethod
    def ending_after(self, hand: Hand, score: Score) -> Columns:
        """Gives the game's `finished_at` and any `winner`, if this hand ends it."""

    def leaving_loses(self, chair: Chair) -> bool:
        """Whether leaving now is a loss. Otherwise the game has no result."""
        return True

    def on_visit(self, request: HttpRequest, chair: Chair) -> Chair:
        """Runs before anything that a player sees or does at the table."""
        return chair

    def act(self, pov: HandPov, form: QueryDict, proceed: Proceed) -> tuple[HandPov, Feedback]:
        """Answers the table's form. A kind may work before or after `proceed`, or in its place."""
        return proceed()

    def columns_after_move(self, before: HandPov, state: HandState) -> Columns:
        """Gives further columns of the game, to be written with a move."""
        return {}

    def on_change(self, game: Game, changes: Columns) -> None:
        """Runs in the transaction of every new revision, once the game has those columns."""

    def on_end(self, game: Game) -> None:
        """Runs in the transaction that ends the game, and so exactly once."""

    def context(self, pov: HandPov, shown: Context) -> Context:
        """Gives what its templates need, and whatever it changes in the table's own context."""
        return {}


_kinds: dict[str, list[GameKind]] = {}


def register(kind: K) -> K:
    """Makes a kind known to the table."""
    _kinds.setdefault(kind.name, []).append(kind())
    # One that picks its games is asked before one that takes them all.
    _kinds[kind.name].sort(key=lambda each: type(each).applies_to is GameKind.applies_to)
    return kind


def kind_of(game: Game) -> GameKind:
    return next(kind for kind in _kinds[game.kind] if kind.applies_to(game))


def every_kind() -> list[GameKind]:
    """The usual kind for each stored name."""
    return [sharing_a_name[-1] for sharing_a_name in _kinds.values()]


def kinds_that_count_for(purpose: CountsFor) -> list[str]:
    return [kind.name for kind in every_kind() if kind.counts_for is purpose]


def aids_in(game: Game) -> frozenset[Aid]:
    return kind_of(game).aids_in(game)


def check_allowed(game: Game, aid: Aid, called: str = "") -> None:
    """Refuses an aid that the game does not allow. `called` is what the player knows it as."""
    if aid not in aids_in(game):
        raise IllegalError(f"{called or aid.title()} is closed {kind_of(game).why_closed}.")

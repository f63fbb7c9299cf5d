"""Keeps every stored board up to date, in one way.

A `BoardSource` says what a board is ranked from, and gives a stamp that differs whenever that
does. `refresh` ranks the board again if the stamp that it stored is another. So a new result has
nobody to tell, and a lost task loses nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F, QuerySet, Sum
from django.utils import timezone

from games.contests.ranking import add_up, rank_field
from games.models import Attempt, Board

LARGE = 2000
"""A board of this many players takes too long to rank for a page to wait on it."""
JOB_TIMEOUT = timedelta(seconds=30)
"""When no job has checked a large board for this long, a page does it after all."""


@dataclass(frozen=True, kw_only=True)
class BoardSource(ABC):
    key: dict[str, Any]
    """The columns that tell its board from every other."""
    rows: QuerySet[Any]
    """What the board is ranked from."""
    is_final: bool = False
    model: type[Board] = Board

    def board(self) -> Any:
        """Gives the board as it stands, or an empty and unsaved one."""
        return self.model.objects.filter(**self.key).first() or self.model(**self.key)

    @abstractmethod
    def stamp(self) -> str: ...

    @abstractmethod
    def fill(self, board: Board) -> None: ...


@dataclass(frozen=True, kw_only=True)
class FieldSource(BoardSource):
    """Attempts at the same hands."""

    rows: QuerySet[Attempt]
    par: Sequence[int] = ()

    def stamp(self) -> str:
        return f"{stamp_of(self.rows)} {sum(self.par)}"

    def fill(self, board: Board) -> None:
        rank_field(board, self.rows, self.par)


@dataclass(frozen=True, kw_only=True)
class TotalSource(BoardSource):
    """Other boards, whose percentiles are added up: all of a player's, or the `best` few."""

    best: int | None = None
    among: QuerySet[Any, int] | None = None
    """The ids of the only players who count."""

    def stamp(self) -> str:
        parts = stamp_of(self.rows, revisions=Sum("revision"))
        return parts if self.among is None else f"{parts} {stamp_of(self.among)}"

    def fill(self, board: Board) -> None:
        add_up(board, self.rows, self.best, self.among)


def stamp_of(rows: QuerySet[Any, Any], **more: Sum) -> str:
    """Sums up which rows these are. The squares tell ids 1 and 4 from ids 2 and 3."""
    squares = Sum(F("pk") * F("pk") % 1_000_003)
    figures = rows.aggregate(rows=Count("pk"), ids=Sum("pk"), squares=squares, **more)
    return " ".join(str(figure or 0) for figure in figures.values())


def is_behind(board: Board, source: BoardSource) -> bool:
    """Whether a board needs ranking. None is stored until there is something to rank."""
    if board.pk is None:
        return source.rows.exists()
    return not board.is_final and (source.is_final or board.stamp != source.stamp())


def refresh(source: BoardSource, *, for_page: bool = False) -> Any:
    """Ranks a board if it is out of date, and gives it. A page leaves a large one to the job."""
    board, now = source.board(), timezone.now()
    is_large = board.size >= LARGE and not board.is_final
    if is_large and for_page and now - board.checked_at < JOB_TIMEOUT:
        return board
    if is_large:
        Board.objects.filter(pk=board.pk).update(checked_at=now)
    return _rank(source) if is_behind(board, source) else board


@transaction.atomic
def _rank(source: BoardSource) -> Board:
    """Asks again under the board's lock. Readers see the old rows until it ends."""
    board, _ = source.model.objects.select_for_update().get_or_create(**source.key)
    if is_behind(board, source):
        # Taken first, so that a result which comes in meanwhile leaves the board out of date.
        board.stamp = source.stamp()
        source.fill(board)
        board.revision += 1
        board.is_final, board.checked_at = source.is_final, timezone.now()
        board.save()
    return board

"""Prepares a large export in the background: in Celery if there is one, or else in a thread."""

import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from django.db import IntegrityError, connections, transaction
from django.utils import timezone

from games.models import Export, Hand, Player
from games.people.accounts import export
from games.support import downloads, redis_link
from games.support.pacing import paced
from games.table.export import hands_as_csv

KEPT = timedelta(days=1)
# With no headway for this long, its worker has died, or there is none.
STALLED = timedelta(seconds=20)
# So that however many are asked for, a web worker spends little of its time on them.
ONE_AT_A_TIME = threading.Lock()


class Format(NamedTuple):
    write: Callable[[Player], Iterator[str]]
    content_type: str
    most_hands_at_once: int
    """As many as it writes in under a tenth of a second."""
    count_pieces: Callable[[Player], int]
    """About how many pieces `write` yields."""
    pieces_a_part: int


def _hands_of(player: Player) -> int:
    return Hand.objects.filter(game__player=player).count()


FORMATS = {
    "json": Format(
        export.as_json, "application/json", 30, lambda player: player.chairs.count(), 10
    ),
    "csv": Format(hands_as_csv, downloads.CONTENT_TYPE, 200, _hands_of, 500),
}


def is_large(player: Player, extension: str) -> bool:
    return _hands_of(player) > FORMATS[extension].most_hands_at_once


def ask_for(player: Player, extension: str) -> Export:
    """Starts an export, unless one is under way. One that is ready is out of date."""
    player.exports.filter(extension=extension, percent=100).delete()
    wanted, is_new = player.exports.get_or_create(extension=extension)
    if is_new and not redis_link.enqueue("prepare_export", str(wanted.pk)):
        _prepare_in_a_thread(wanted.pk)
    return wanted


def revive(wanted: Export) -> Export:
    """Begins it again, on this server, if it has stalled."""
    if wanted.is_ready or timezone.now() < (wanted.touched_at or wanted.asked_at) + STALLED:
        return wanted
    wanted.delete()
    again, is_new = wanted.player.exports.get_or_create(extension=wanted.extension)
    if is_new:
        _prepare_in_a_thread(again.pk)
    return again


def prepare(export_id: UUID | str) -> None:
    """Writes an export. It stops quietly if the export, or its player, is deleted meanwhile."""
    row = Export.objects.filter(pk=export_id)
    if row.filter(touched_at=None).update(touched_at=timezone.now()):
        with suppress(Export.DoesNotExist, IntegrityError):
            _write(row.select_related("player__user").get())


def contents(wanted: Export) -> Iterator[bytes]:
    for part_id in list(wanted.parts.order_by("pk").values_list("pk", flat=True)):
        yield zlib.decompress(wanted.parts.get(pk=part_id).data)


def clear_old() -> None:
    Export.objects.filter(asked_at__lt=timezone.now() - KEPT).delete()


def _write(wanted: Export) -> None:
    form, row = FORMATS[wanted.extension], Export.objects.filter(pk=wanted.pk)
    pieces, done, total = form.write(wanted.player), 0, form.count_pieces(wanted.player) + 1
    for part in paced(iter(lambda: list(islice(pieces, form.pieces_a_part)), [])):
        done, data = done + len(part), zlib.compress("".join(part).encode())
        with transaction.atomic():
            if not row.update(touched_at=timezone.now(), percent=min(99, 100 * done // total)):
                return
            wanted.parts.create(data=data)
    row.update(percent=100)


def _prepare_in_a_thread(export_id: UUID) -> None:
    def work() -> None:
        try:
            with ONE_AT_A_TIME:
                prepare(export_id)
        finally:
            connections.close_all()

    threading.Thread(target=work, name="export", daemon=True).start()

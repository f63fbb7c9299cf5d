"""Sends updates: to this process's streams at once, and to the others' through Redis."""

from uuid import UUID

from django.db import transaction

from games.support import redis_link
from games.support.updates import hub

CHANNEL = "gin-rummy-news"


def announce(game_id: UUID, revision: int) -> None:
    """Announces a revision after the commit, or the other seat would fetch the table as it was."""

    def send() -> None:
        hub.tell(game_id, revision)
        redis_link.publish(CHANNEL, f"{game_id} {revision}")

    transaction.on_commit(send)

"""What `ginsite serve` runs: streams of updates on the event loop, and Django in a few threads."""

from typing import Any

from ginsite import wsgi

# isort: split
# These need the models, which exist only once `wsgi` has set Django up.
from games.contests.tournaments import queries as tournaments
from games.friends import lobby
from games.management.commands.serve import THREADS_PER_WORKER
from games.people.notices import inbox
from games.support.updates import receiving, tickets
from games.support.updates.streams import Streams
from ginsite import metrics
from ginsite.bridge import Bridge

# One request can run while another waits for the database.
LANES = 2
# Each may open a connection to the database, for as long as its request lasts.
SPARE_THREADS = 12

_pages = Bridge(wsgi.application, THREADS_PER_WORKER, LANES, SPARE_THREADS)
_streams = Streams()
receiving.start(inbox.changes_since, lobby.changes_since, tournaments.changes_since)


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] != "http":
        return
    if scope["path"].startswith(tickets.PREFIX):
        with metrics.STREAMS.track_inprogress():
            await _streams(scope, receive, send)
    else:
        await _pages(scope, receive, send)

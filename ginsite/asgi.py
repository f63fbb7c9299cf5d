"""What `ginsite serve` runs: news streams on the event loop, and Django in a few threads."""

from typing import Any

from ginsite import wsgi
from ginsite.bridge import Bridge

# isort: split
# These need the models, which exist only once `wsgi` has set Django up.
from games.management.commands.serve import THREADS_PER_WORKER
from games.news import receiving, tickets
from games.news.streams import Streams

_pages, _streams = Bridge(wsgi.application, THREADS_PER_WORKER), Streams()
receiving.start()


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "http":
        serve = _streams if scope["path"].startswith(tickets.PREFIX) else _pages
        await serve(scope, receive, send)

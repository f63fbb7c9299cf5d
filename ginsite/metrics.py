"""Figures for Prometheus. Each worker keeps its own in a file, and a scrape adds them up."""

import os
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.contests.daily.queries import unplaced_since
from games.management.commands.serve import METRICS_FOLDER
from games.support.views import read_only_page

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.3, 1, 3, 10)
_own = CollectorRegistry()

LATENCY = Histogram(
    "gin_request_seconds", "From arrival to answer.", ["kind"], buckets=_SECONDS, registry=_own
)
WAITS = Histogram(
    "gin_queue_seconds", "The wait for a thread.", ["kind"], buckets=_SECONDS, registry=_own
)
ERRORS = Counter("gin_errors", "Answers of status 500 and up.", ["status"], registry=_own)
TURNED_AWAY = Counter("gin_turned_away", "Requests that there was no room for.", registry=_own)
STREAMS = Gauge("gin_streams", "Open streams of news.", multiprocess_mode="livesum", registry=_own)


def kind_of(path: str) -> str:
    return {"games": "table", "static": "static"}.get(path[1:].partition("/")[0], "page")


class _Backlog(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            since = unplaced_since()
        except Error:
            return
        age = (timezone.now() - since).total_seconds() if since else 0
        yield GaugeMetricFamily("gin_backlog_seconds", "The oldest unranked result's age.", age)


@read_only_page
def metrics(request: HttpRequest) -> HttpResponse:
    token, given = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not (token and constant_time_compare(given, f"Bearer {token}")):
        raise Http404
    registry = CollectorRegistry()
    registry.register(_Backlog())
    if folder := os.environ.get(METRICS_FOLDER):
        _forget_dead_workers(Path(folder))
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(_own)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


def _forget_dead_workers(folder: Path) -> None:
    """Drops dead workers' gauges, since their streams closed with them. Their counts stay."""
    for file in folder.glob("gauge_live*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            file.unlink(missing_ok=True)

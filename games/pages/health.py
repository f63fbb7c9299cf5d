"""The health check, for a proxy or a supervisor."""

from uuid import uuid4

from django.conf import settings
from django.db import Error, transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from games.models import Allowance
from games.support import outages, redis_link
from games.support.views import read_only_page


@read_only_page
def healthz(request: HttpRequest) -> JsonResponse:
    """Answers 503 only if a move could not be saved: without Redis every game still plays."""
    database = "ok" if _database_is_up() and not outages.has_unsaved_move() else "down"
    redis = "unused" if not settings.REDIS_URL else "ok" if redis_link.is_up() else "down"
    status = "down" if database == "down" else "degraded" if redis == "down" else "ok"
    report = {"status": status, "database": database, "redis": redis}
    return JsonResponse(report, status=503 if status == "down" else 200)


def _database_is_up() -> bool:
    """Whether a row can be added, as a move does. A full disk still answers a read."""
    try:
        with transaction.atomic():
            Allowance.objects.create(key=f"health:{uuid4()}", expires_at=timezone.now()).delete()
    except Error:
        return False
    return True

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import redis_link
from games.models import Day


@never_cache
@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    """503 only without the database: a server that has lost Redis still plays every game."""
    database = "ok" if _database_is_up() else "down"
    redis = "unused" if not settings.REDIS_URL else "ok" if redis_link.is_up() else "down"
    status = "down" if database == "down" else "degraded" if redis == "down" else "ok"
    report = {"status": status, "database": database, "redis": redis}
    return JsonResponse(report, status=503 if status == "down" else 200)


def _database_is_up() -> bool:
    try:
        Day.objects.exists()
    except Error:
        return False
    return True

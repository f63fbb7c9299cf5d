from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe


@require_safe
def no_stream(request: HttpRequest, ticket: str) -> HttpResponse:
    """Under WSGI a stream would hold a thread. This status tells the browser not to ask again."""
    return HttpResponse(status=204)

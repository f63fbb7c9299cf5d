"""Dates in addresses. Anything that is not a real one is a 404."""

from datetime import date

from django.http import Http404, HttpRequest

from games.daily import clock


class DateConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)


def date_asked(request: HttpRequest) -> date:
    """The request's `?day=`, or today."""
    try:
        return date.fromisoformat(request.GET["day"]) if request.GET.get("day") else clock.today()
    except ValueError:
        raise Http404 from None

"""Converters for the parts of an address. One that does not match gives a 404."""

from datetime import date

from django.urls.converters import IntConverter


class WholeConverter(IntConverter):
    """Matches a whole number that is small enough for a database."""

    regex = "[0-9]{1,18}"


class DateConverter:
    """Matches a real date, as YYYY-MM-DD."""

    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date) -> str:
        return str(value)

from django.urls.converters import IntConverter


class WholeConverter(IntConverter):
    """Unlike `int`, it matches no number that is too large for a database."""

    regex = "[0-9]{1,18}"

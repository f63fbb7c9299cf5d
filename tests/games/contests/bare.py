from datetime import timedelta

from django.utils import timezone

from games.contests.services import secret_cards
from games.models import Contest

HOUR = timedelta(hours=1)


def open_contest(hands, level):
    """Neither a day nor an event. It opened an hour ago, and has another to run."""
    now = timezone.now()
    cards = secret_cards(hands, level)
    return Contest.objects.create(opens_at=now - HOUR, closes_at=now + HOUR, **cards)

"""Reviews finished hands without being asked, so that progress is there for every player."""

import time
from contextlib import suppress

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.db.models import Exists, F, OuterRef

from engine.errors import GinError
from engine.seats import Seat
from games.models import Hand, Review
from games.study.review.queries import worth_reviewing
from games.study.review.services import store_review
from games.support.limits import NoRoomError
from games.support.traffic import give_way

MAX_LOOKED_AT = 2000
"""How many of the site's latest hands are searched. Older ones are reviewed on request."""
MAX_TRIED = 100
MAX_SECONDS = 2.0
"""A run begins no review after this long."""


def review_unasked() -> None:
    """Reviews the latest hands that lack it, for a short while and only between requests."""
    deadline = time.monotonic() + MAX_SECONDS
    with suppress(NoRoomError):
        give_way()
        for hand_id, seat in _unreviewed():
            if time.monotonic() >= deadline:
                break
            # A damaged record has no review, and a hand or its player may go at any moment.
            with suppress(GinError, ObjectDoesNotExist, IntegrityError):
                store_review(Hand.objects.get(pk=hand_id), Seat(seat), pause=give_way)


def _unreviewed() -> list[tuple[int, int]]:
    """Lists each hand and player's seat with no review, the latest first."""
    latest = Hand.objects.filter(finished_at__isnull=False).order_by("-finished_at")
    hands = worth_reviewing().filter(pk__in=latest.values("pk")[:MAX_LOOKED_AT])
    seats = hands.filter(game__chairs__player__isnull=False).annotate(seat=F("game__chairs__seat"))
    reviewed = Review.objects.filter(hand=OuterRef("pk"), seat=OuterRef("seat"))
    waiting = seats.exclude(Exists(reviewed)).order_by("-finished_at")
    return list(waiting.values_list("pk", "seat")[:MAX_TRIED])

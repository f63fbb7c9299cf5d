"""The Link in a deal record. It is worked out from the hand, so giving one stores nothing."""

import re

from django.utils.crypto import constant_time_compare, salted_hmac

from engine.seats import Seat
from games.models import Hand
from games.table.pov import HandPov, pov_at

_POINTER = re.compile(r"([0-9]{1,18})-[0-9a-f]+")
_LINK = re.compile(r"/deals/link/([0-9a-f-]*)")


def pointer_to(hand: Hand, seat: Seat) -> str:
    # Keyed by the hand's salt, which cannot be guessed and outlasts a change of SECRET_KEY.
    seal = salted_hmac("deal link", f"{hand.pk}/{seat}", secret=hand.salt, algorithm="sha256")
    return f"{hand.pk}-{seal.hexdigest()[:24]}"


def pointer_in(text: str) -> str | None:
    """The pointer of the first Link in the text, which may lead nowhere."""
    link = _LINK.search(text)
    return link[1] if link else None


def linked_pov(pointer: str) -> HandPov | None:
    """The hand from the side of whoever gave the link."""
    match = _POINTER.fullmatch(pointer)
    hand = Hand.objects.select_related("game").filter(pk=match[1]).first() if match else None
    for seat in Seat:
        if hand and constant_time_compare(pointer, pointer_to(hand, seat)):
            return pov_at(hand, seat)
    return None

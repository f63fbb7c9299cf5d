"""Members side by side: their ratings, and their records against one of them."""

from collections.abc import Iterable
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import F, QuerySet

from games.clubs.presenters import PAGE_SIZE
from games.clubs.queries import by_seniority, member_ids
from games.models import Club, Membership
from games.play.head_to_head import HeadToHead, records_between
from games.ratings.method import Estimate
from games.ratings.queries import ratings_of


class Rival(NamedTuple):
    member: Membership
    rating: Estimate | None
    record: HeadToHead
    """From the side of whoever the page is about."""


def roll_context(you: Membership, number: str | None) -> dict[str, object]:
    page = _page(_by_rating(you.club), number)
    records = records_between([you.player_id], [one.player_id for one in page])
    return {"page": page, "rivals": _rivals(you, page, records)}


def member_context(member: Membership, number: str | None) -> dict[str, object]:
    """Only the members whom this one has played."""
    club, own_id = member.club, member.player_id
    records = records_between([own_id], member_ids(club))
    page = _page(_by_rating(club).filter(player__in=[them for _, them in records]), number)
    return {
        "member": member,
        "rating": ratings_of([own_id]).get(own_id),
        "overall": HeadToHead(*map(sum, zip((0, 0), *records.values(), strict=True))),
        "page": page,
        "rivals": _rivals(member, page, records),
    }


def _by_rating(club: Club) -> QuerySet[Membership]:
    return by_seniority(club).order_by(F("player__rating__mean").desc(nulls_last=True), "pk")


def _page(members: QuerySet[Membership], number: str | None) -> "Page[Membership]":
    return Paginator(members, PAGE_SIZE).get_page(number)


def _rivals(
    of: Membership, members: Iterable[Membership], records: dict[tuple[int, int], HeadToHead]
) -> list[Rival]:
    ratings = ratings_of([one.player_id for one in members])
    return [
        Rival(one, ratings.get(one.player_id), records[of.player_id, one.player_id])
        for one in members
    ]

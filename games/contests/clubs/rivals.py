"""Members side by side: their ratings, and one member's record against each."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import F

from games.contests.clubs.presenters import PAGE_SIZE
from games.contests.clubs.queries import NAME, by_seniority
from games.friends.head_to_head import HeadToHead, records_against
from games.models import Membership
from games.people.ratings.method import Estimate
from games.people.ratings.queries import ratings_of

_SHOWN = ("club", "is_organiser", "is_deputy", "player__takes_challenges", "player__face", *NAME)


class Rival(NamedTuple):
    member: Membership
    rating: Estimate | None
    record: HeadToHead


def rivals_context(member: Membership, number: str | None) -> dict[str, object]:
    """A page of the club, the highest rated first, with each record from `member`'s side."""
    club, own_id = member.club, member.player_id
    page = Paginator(range(club.size), PAGE_SIZE).get_page(number)
    # Sorted as bare ids, so that only a page of whole rows is ever read.
    by_rating = club.memberships.order_by(F("player__rating__mean").desc(nulls_last=True), "pk")
    ids = list(by_rating.values_list("player", flat=True)[page.start_index() - 1 :][:PAGE_SIZE])
    shown = {one.player_id: one for one in by_seniority(club).filter(player__in=ids).only(*_SHOWN)}
    ratings, records = ratings_of([own_id, *ids]), records_against(own_id, ids)
    rivals = [Rival(shown[pk], ratings.get(pk), records[pk]) for pk in ids if pk in shown]
    return {"member": member, "rating": ratings.get(own_id), "page": page, "rivals": rivals}

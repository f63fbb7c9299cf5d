"""Friends' results on deals that the player has shared."""

from django.db.models import F, QuerySet
from django.utils.html import format_html

from engine.seats import Seat
from games.models import Chair, Player, Share
from games.pages.home.rows import RowGroup, WaitingRow, named
from games.support.tiles import signed


def friends_results(player: Player) -> RowGroup:
    rows = [_result(friend) for friend in unseen_results(player)]
    if not rows:
        return RowGroup([])
    latest = format_html("Latest: {}", rows[0].title)
    return RowGroup(rows, f"{len(rows)} results on your deals", latest, rows[0].address)


def _result(friend: Chair) -> WaitingRow:
    link = friend.game.share
    assert link is not None
    title = format_html("{} played your deal", "A friend" if friend.is_guest else named(friend))
    yours = link.hand.margin_for(Seat(link.seat))
    detail = f"They scored {signed(friend.margin)}, you {signed(yours)}"
    return WaitingRow(
        "news", title, detail, f"{link.hand.get_absolute_url()}#share", sign="♦\ufe0e"
    )


def unseen_results(player: Player) -> QuerySet[Chair]:
    """Friends who have finished one of the player's shared deals since they last looked at it."""
    links = Share.objects.filter(
        hand__game__chairs__player=player, hand__game__chairs__seat=F("seat")
    )
    friends = Chair.objects.filter(
        seat=Seat.FIRST, game__share__in=links, game__finished_at__gt=F("game__share__seen_until")
    )
    # Signing in can make a friend's game the player's own.
    others = friends.exclude(player=player).select_related("player__user", "game__share__hand")
    return others.order_by("-game__finished_at")

"""Friends' results on deals that the player has shared."""

from django.utils.html import format_html

from engine.seats import Seat
from games.models import Chair, Player
from games.pages.home.rows import RowGroup, WaitingRow, named
from games.study.deals.queries import unseen_results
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

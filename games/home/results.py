"""Friends' results on deals that the player has shared."""

from django.utils.html import format_html

from engine.seats import Seat
from games.deals.queries import unseen_results
from games.home.rows import Group, Row, named
from games.models import Chair, Player
from games.tiles import signed


def friends_results(player: Player) -> Group:
    rows = [_result(friend) for friend in unseen_results(player)]
    if not rows:
        return Group([])
    latest = format_html("Latest: {}", rows[0].title)
    return Group(rows, f"{len(rows)} results on your deals", latest, rows[0].address)


def _result(friend: Chair) -> Row:
    link = friend.game.share
    assert link is not None
    title = format_html("{} played your deal", "A friend" if friend.is_guest else named(friend))
    yours = link.hand.margin_for(Seat(link.seat))
    detail = f"They scored {signed(friend.margin)}, you {signed(yours)}"
    return Row("news", title, detail, f"{link.hand.get_absolute_url()}#share", sign="♦\ufe0e")

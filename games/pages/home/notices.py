"""A player's notices, as rows of Home. Their games under way have rows of their own."""

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.db.models import Q
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst

from games.friends.queries import offered_to
from games.models import Chair, Notice, Player, Topic
from games.pages.home.rows import RowGroup, WaitingRow
from games.people.notices import inbox

MAX_READ = 20


def offers_and_news(player: Player, under_way: list[Chair]) -> tuple[RowGroup, RowGroup]:
    """Groups the offers that await an answer, read or not, and then what else is unread."""
    offers = {str(pk) for pk in offered_to(player).values_list("pk", flat=True)}
    listed = inbox.standing(player).exclude(subject__in=[str(you.game_id) for you in under_way])
    # An open event has a row for as long as it can be played.
    is_news = Q(is_read=False) & ~Q(topic__in=[*player.muted, Topic.EVENT])
    notices = list(listed.filter(Q(subject__in=offers) | is_news)[:MAX_READ])
    asking = [_row(one, "tables", "Answer") for one in notices if one.subject in offers]
    news = [_row(one, "news", "") for one in notices if one.subject not in offers]
    return (
        RowGroup(asking, f"{len(asking)} offers of a game", _latest(asking), reverse("friends")),
        RowGroup(news, f"{len(news)} notices", _latest(news), reverse("notices")),
    )


def _latest(rows: list[WaitingRow]) -> str:
    return format_html("Latest: {}", rows[0].title) if rows else ""


def _row(notice: Notice, kind: str, verb: str) -> WaitingRow:
    title, when = inbox.worded(notice), capfirst(naturaltime(notice.sent_at))
    return WaitingRow(kind, title, when, notice.address, verb, notice.face, sign="♦\ufe0e")

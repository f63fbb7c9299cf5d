"""A player's notices, as their pages show them."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.html import escape, format_html

from games.models import Notice, Player
from games.models.notices import Channel
from games.support.updates.hub import Change

MAX_COUNTED = 100
# A notice that has gone is kept this long, to remember that its subject was mailed about.
REMEMBERED = timedelta(days=1)


def topic_of(player_id: int) -> str:
    """Names the stream of one player's notices."""
    return f"notices-{player_id}"


def standing(player: Player) -> QuerySet[Notice]:
    """The notices that are still true, the latest first."""
    true = player.notices.filter(expires_at__gt=timezone.now())
    return true.select_related("sender__user").order_by("-sent_at")


def wanted(player: Player) -> QuerySet[Notice]:
    return standing(player).exclude(topic__in=player.muted)


def count_unread(player: Player, beside: str = "") -> int:
    """Counts up to MAX_COUNTED, less the notice of the game `beside`, whose table is in view."""
    unread = wanted(player).filter(is_read=False).exclude(subject=beside)
    return len(unread.order_by().values_list("pk")[:MAX_COUNTED])


def worded(notice: Notice) -> str:
    """A notice's text, with a name in it that cannot turn the words around it."""
    before, who, after = notice.text.partition("{who}")
    return format_html("{}<bdi>{}</bdi>{}", before, notice.who, after) if who else escape(before)


def mark_all_read(notices: Sequence[Notice]) -> None:
    """Marks those that a page has listed, but none that has been replaced since it read them."""
    if unread := [notice for notice in notices if not notice.is_read]:
        listed = Notice.objects.filter(
            pk__in=[notice.pk for notice in unread],
            sent_at__lte=max(notice.sent_at for notice in unread),
        )
        listed.update(is_read=True, due_at=None, changed_at=timezone.now())


def take_untold(player: Player, beside: str = "") -> list[Notice]:
    """Gives a page in view the notices that nothing has told yet. No other page or channel will."""
    if Channel.PAGE in player.muted:
        return []
    untold = wanted(player).filter(due_at__isnull=False).exclude(subject=beside)[:MAX_COUNTED]
    return [notice for notice in untold if _as_it_is(notice).update(due_at=None)]


def hold_back_push(player: Player) -> None:
    """Keeps what is untold from being pushed, for a page under the Intermission."""
    untold = player.notices.filter(due_at__isnull=False, channel=Channel.PUSH)
    untold.update(channel=Channel.MAIL, failures=0)


def changes_since(since: datetime) -> Iterator[Change]:
    """The feed of every player's stream."""
    rows = Notice.objects.filter(changed_at__gt=since).values_list(
        "player", "subject", "changed_at"
    )
    return (Change(topic_of(player), subject, at) for player, subject, at in rows)


def clear_old() -> None:
    Notice.objects.filter(expires_at__lt=timezone.now() - REMEMBERED).delete()


def _as_it_is(notice: Notice) -> QuerySet[Notice]:
    return Notice.objects.filter(pk=notice.pk, due_at=notice.due_at)

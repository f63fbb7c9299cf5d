"""Following a name to the page that reports it, and the staff's side of the queue."""

from games.templatetags.moderation import report_link
from tests.visitor import Page

QUEUE = "/admin/games/report/"


def links_to_report(page):
    return [link["href"] for link in page.select("a[href^='/report/']")]


def report(visitor, named, reason="offensive"):
    return visitor.post(report_link(named), reason=reason)


def block(visitor, named, do="block"):
    return visitor.post(report_link(named), do=do)


def press(staff, act, **query):
    """Presses a button on the queue's first card."""
    button = Page(staff.get(QUEUE, query)).select_one(f"button[value={act}]")
    return Page(staff.post(button["formaction"], {"act": act}, follow=True))


def told(player):
    return [str(notice) for notice in player.notices.filter(topic="staff").order_by("pk")]

"""Links to the page that reports or blocks, and the length of the staff's queue."""

from django.template import Library

from games.models import Chair, Invitation
from games.models.moderation import Reportable
from games.moderation import reports
from games.support.report_links import report_address

register = Library()


@register.filter
def report_link(named: Chair | Invitation | Reportable) -> str:
    """The address for whatever a page names. A chair or an invitation stands for its player."""
    if isinstance(named, Chair):
        return report_address("player", named.player_id, named.guest_name)
    if isinstance(named, Invitation):
        return report_address("player", named.host_id, named.guest_name)
    return report_address(str(named._meta.model_name), named.pk)


@register.simple_tag
def reports_waiting() -> int:
    return reports.queue().count()

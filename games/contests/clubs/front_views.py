"""A club's first page: its people, what is next, and its standings at Today's deal."""

from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from games.contests.clubs import presenters, queries, standings
from games.contests.clubs.access import club_page, for_members
from games.contests.clubs.export import period_csv
from games.contests.daily import dates
from games.contests.daily.dates import date_asked
from games.contests.services import close_due
from games.models import Club, Membership, Period
from games.models.clubs import Span
from games.support import limits
from games.support.downloads import CONTENT_TYPE, attachment


@for_members
@require_safe
def front(request: HttpRequest, you: Membership) -> HttpResponse:
    period = _period_asked(request, you.club)
    close_due(you.club.events.all())
    return club_page(
        request,
        you,
        "front",
        **presenters.table_context(you, period, request.GET.get("page")),
        **presenters.winners_context(you, period.span, period.start),
        **presenters.planned_context(you),
        lately_here=queries.lately_here(you.club),
        closed=presenters.with_winners(list(queries.closed_events(you.club)[:1])),
    )


@for_members
@require_safe
def download(request: HttpRequest, you: Membership) -> StreamingHttpResponse:
    period = _period_asked(request, you.club)
    limits.EXPORTS.spend(you.player_id)
    name = slugify(f"{you.club} {period.span} {period.start}", allow_unicode=True)
    return attachment(period_csv(period), CONTENT_TYPE, f"{name}.csv")


def _period_asked(request: HttpRequest, club: Club) -> Period:
    name, on, today = request.GET.get("board", Span.DAY), date_asked(request), dates.today()
    if name not in Span.values or on > today:
        raise Http404
    return standings.up_to_date(club, Span(name), max(on, club.founded_on))

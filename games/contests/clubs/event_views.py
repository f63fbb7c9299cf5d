"""The pages of a club's events."""

from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import slugify
from django.views.decorators.http import require_safe

from engine.errors import IllegalError
from engine.seats import LORETTA, Seat
from games.contests.clubs import events, presenters, queries
from games.contests.clubs.access import MissingError, club_page, for_members, for_the_organiser
from games.contests.clubs.export import event_csv
from games.contests.clubs.forms import ClosingForm, EventForm, suggested_event
from games.contests.clubs.result import EventResult
from games.contests.par.views import watch_par
from games.contests.queries import hands_in_time
from games.contests.services import close_due
from games.models import Event, Membership, Player
from games.support import limits
from games.support.downloads import CONTENT_TYPE, attachment
from games.support.views import page_or_form, posted
from games.support.zones import zone_of
from games.table.pov import state_of
from games.table.viewer import viewer


@for_members
@require_safe
def event_list(request: HttpRequest, you: Membership) -> HttpResponse:
    close_due(you.club.events.all())
    paginator = Paginator(queries.closed_events(you.club), presenters.PAST_EVENTS)
    page = paginator.get_page(request.GET.get("page"))
    closed = presenters.with_winners(page)
    return club_page(
        request, you, "events", page=page, closed=closed, **presenters.planned_context(you)
    )


@for_the_organiser
@page_or_form
def announce(request: HttpRequest, you: Membership) -> HttpResponse:
    zone = zone_of(request) or queries.last_zone(you.club) or settings.TIME_ZONE
    form = EventForm(posted(request), initial=suggested_event(zone))
    if form.is_valid():
        try:
            return redirect(events.announce(you, form.plan()))
        except IllegalError as error:
            form.add_error(None, str(error))
    return club_page(request, you, "event_form", form=form)


@for_members
@page_or_form
def event(request: HttpRequest, you: Membership, event_id: int) -> HttpResponse:
    found = _event_or_404(you, event_id)
    if request.method == "POST":
        try:
            return redirect(events.enter(you, found))
        except IllegalError as error:
            messages.error(request, str(error))
            return redirect(found)
    events.prepare_results(you, found)
    context = presenters.event_context(you, found, request.GET.get("page"))
    return club_page(request, you, "event", **context)


@for_the_organiser
@page_or_form
def change(request: HttpRequest, you: Membership, event_id: int) -> HttpResponse:
    found = _event_or_404(you, event_id)
    if found.is_over:
        return _too_late(request, found)
    has_begun = found.attempts.exists()
    form = (ClosingForm if has_begun else EventForm)(posted(request), event=found)
    if has_begun and "hands" in request.POST:
        form.add_error(None, "A member has just begun, so only these can still be changed.")
    if not form.is_valid():
        return club_page(request, you, "event_form", form=form, event=found, has_begun=has_begun)
    if isinstance(form, EventForm):
        events.replan(you, found, form.plan())
    else:
        events.amend(you, found, *(form.cleaned_data[key] for key in ("name", "closes_at", "zone")))
    messages.success(request, "The event is changed.")
    return redirect(found)


@for_the_organiser
@page_or_form
def end(request: HttpRequest, you: Membership, event_id: int) -> HttpResponse:
    """Cancels an event that nobody has begun, or closes one early. The form says which it meant."""
    found = _event_or_404(you, event_id)
    if found.is_over:
        return _too_late(request, found)
    if request.method != "POST":
        events.prepare_results(you, found)
        page = "confirm/close_event" if found.attempts.exists() else "confirm/cancel_event"
        return club_page(request, you, page, event=found, result=EventResult(found))
    if request.POST.get("do") == "close":
        events.close_now(you, found)
        return redirect(found)
    events.cancel(you, found)
    messages.success(request, f"{found} is cancelled.")
    return redirect("events", you.club_id)


@for_members
@require_safe
def download(request: HttpRequest, you: Membership, event_id: int) -> StreamingHttpResponse:
    found = _event_or_404(you, event_id)
    limits.EXPORTS.spend(you.player_id)
    events.prepare_results(you, found)
    name = slugify(f"{found} results", allow_unicode=True)
    return attachment(event_csv(found), CONTENT_TYPE, f"{name}.csv")


@for_members
@require_safe
def hand(
    request: HttpRequest, you: Membership, event_id: int, player_id: int, number: int
) -> HttpResponse:
    found = _event_or_404(you, event_id)
    played = hands_in_time(found)
    player = get_object_or_404(Player.objects.select_related("user"), pk=player_id)
    theirs = played.filter(game__attempt__player=player).order_by("number")
    state = state_of(get_object_or_404(theirs, number=number))
    context = {
        "viewer": viewer(request, state, Seat.FIRST, (str(player), LORETTA)),
        "numbers": theirs.values_list("number", flat=True),
    }
    return club_page(request, you, "hand", event=found, player=player, number=number, **context)


@for_members
@require_safe
def par(request: HttpRequest, you: Membership, event_id: int, number: int) -> HttpResponse:
    found = _event_or_404(you, event_id)
    own = found.attempts.filter(player=you.player_id).exclude(game__finished_at=None).first()
    if own:
        return redirect("par", own.game_id, number)
    return watch_par(request, found, number, found.name)


def _event_or_404(you: Membership, event_id: int) -> Event:
    found = you.club.events.filter(id=event_id).first()
    if found is None:
        raise MissingError("This club has no such event. The organiser may have cancelled it.")
    return found


def _too_late(request: HttpRequest, found: Event) -> HttpResponse:
    messages.error(request, events.HAS_CLOSED)
    return redirect(found)

"""The pages on the way to a table for two."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh, trigger_client_event

from engine.errors import IllegalError
from engine.seats import Seat
from games.friends import invitations, lobby, presence, queries
from games.friends.clock_strip import clocks_of
from games.friends.forms import SeatForm, TableForm
from games.models import Invitation, Player
from games.people.notices.sending import mark_read
from games.people.ratings.terms import have_played_enough
from games.support.site import absolute_url
from games.support.updates.tickets import stream_address
from games.support.views import page_or_form, posted, read_only_page
from games.support.visitors import ensure_player, find_player
from games.table.views import is_swap

MAX_LISTED = 50


@page_or_form
def friends(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    form = TableForm(posted(request), player=player)
    if form.is_valid():
        try:
            return redirect(form.invite(ensure_player(request)))
        except IllegalError as error:
            form.add_error(None, str(error))
    context = {
        "form": form,
        "offers": player and queries.offered_to(player),
        "chairs": player and queries.unfinished_chairs(player, MAX_LISTED),
        "sent": player and queries.sent_by(player),
    }
    return render(request, "friends/friends.html", context)


@page_or_form
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """Serves an invitation: its host waits here, and the other player sits down from here."""
    whole = Invitation.objects.select_related("host__user", "invitee__user", "game", "follows")
    found, player = whole.filter(token=token).first(), find_player(request)
    if found is None:
        context = {"reason": "There is no invitation here. Its host may have left the site."}
        return render(request, "friends/closed.html", context, status=404)
    if request.POST.get("do") == "cancel":
        return _cancel(request, found, player)
    if found.host == player and not found.is_seek:
        return _wait(request, found)
    if player and found.game and found.game.chair_of(player.pk):
        return redirect(found.game)
    if found.is_seek:
        return redirect("lobby")
    if player:
        mark_read(player.pk, found.pk)
    return _join(request, found, player)


def _cancel(request: HttpRequest, found: Invitation, player: Player | None) -> HttpResponse:
    if player is None or player.pk not in (found.host_id, found.invitee_id):
        raise IllegalError("Only its host can cancel an invitation.")
    is_declined = player.pk == found.invitee_id
    (invitations.decline if is_declined else invitations.cancel)(found)
    if found.game:
        messages.info(request, "The seat was taken before you cancelled, and the cards are dealt.")
        return redirect(found.game)
    if found.is_seek:
        messages.info(request, "Your seek is withdrawn.")
        return redirect("lobby")
    messages.info(request, "You have declined." if is_declined else "The invitation is cancelled.")
    return redirect("friends")


def _wait(request: HttpRequest, found: Invitation) -> HttpResponse:
    if found.follows and (last_chair := found.follows.chair_of(found.host_id)):
        presence.arrive(last_chair)
    if is_swap(request):
        return _news_of(request, found)
    if found.game or request.method == "POST":
        return redirect(found.game or found)
    if found.is_open:
        return _waiting_room(request, found)
    return _closed(request, found, queries.why_closed(found, found.host_id))


def _news_of(request: HttpRequest, found: Invitation) -> HttpResponse:
    """Sends the waiting page on once it is in view, since opening the table starts the clock."""
    if not (found.is_open or "away" in request.GET):
        return HttpResponseClientRefresh()
    waiting = HttpResponse(status=204)
    return trigger_client_event(waiting, "seated") if found.game_id else waiting


def _waiting_room(request: HttpRequest, found: Invitation) -> HttpResponse:
    link = absolute_url(request, found.get_absolute_url())
    context = {
        "invitation": found,
        "link": link,
        "stream": stream_address(found.pk, Seat.FIRST),
    }
    page = "offered" if found.invitee_id else "link"
    return render(request, f"friends/waiting/{page}.html", context)


def _join(request: HttpRequest, found: Invitation, player: Player | None) -> HttpResponse:
    if reason := queries.why_closed(found, player.pk if player else None):
        return _closed(request, found, reason)
    data = posted(request)
    form = SeatForm(data, player=player, taken=found.face)
    needs_account = found.rated and not request.user.is_authenticated
    if needs_account or not form.is_valid():
        context = {
            "invitation": found,
            "form": form,
            "needs_account": needs_account,
            "played_enough": found.rated
            and player
            and have_played_enough(player.pk, found.host_id),
        }
        return render(request, "friends/join.html", context)
    try:
        return redirect(invitations.accept(found, form.chair_for(ensure_player(request))))
    except IllegalError as error:
        return _closed(request, found, str(error))


def _closed(request: HttpRequest, found: Invitation, reason: str) -> HttpResponse:
    context = {"reason": reason, "is_someones": found.game_id or found.invitee_id}
    return render(request, "friends/closed.html", context, status=410)


@read_only_page
def clocks(request: HttpRequest) -> HttpResponse:
    """The strip of running clocks, for a page that keeps its own up to date."""
    beside = request.GET.get("beside", "")
    player = find_player(request)
    running = clocks_of(player, beside)
    if player and running.is_seeking:
        lobby.keep_seeks_up(player)
    return render(request, "friends/clocks.html", {"clocks": running, "beside": beside})


@read_only_page
def next_game(request: HttpRequest) -> HttpResponse:
    """Leads to a game that waits for the player: a Live one, or else the longest waiting."""
    player = find_player(request)
    awaited = queries.awaited_chairs(player.pk if player else None)
    chair = awaited.order_by("game__pace", "game__played_at").first()
    return redirect(chair.game if chair else "friends")

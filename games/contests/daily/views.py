"""The pages of Today's deal."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.vary import vary_on_headers

from engine.seats import LORETTA, Seat
from games.contests.daily import attempts, dates, days, queries, upkeep
from games.contests.daily.dates import date_asked
from games.contests.daily.leaderboard import SHOWN, leaderboard_context
from games.contests.daily.month import month_context
from games.contests.daily.presenters import day_context
from games.contests.par.views import watch_par
from games.contests.queries import public_hands
from games.models import Day, Player
from games.models.players import PUBLIC
from games.support.site import absolute_url
from games.support.views import page_or_form, read_only_page
from games.support.visitors import ensure_player, find_player
from games.table.pov import state_of
from games.table.viewer import viewer


@page_or_form
def daily(request: HttpRequest) -> HttpResponse:
    """Shows the reader's own date. Its form starts the date that it showed, even after midnight."""
    if request.method != "POST":
        return _show(request, days.ensure_day(dates.today()))
    asked = queries.day_or_404(date_asked(request), find_player(request))
    if asked.is_over:
        return redirect(asked)
    return redirect(attempts.start_game(ensure_player(request), asked.date))


@page_or_form
def day(request: HttpRequest, on: date) -> HttpResponse:
    if not queries.has_begun(on, find_player(request)):
        return not_yet(request, on, reverse("daily"))
    found = queries.day_or_404(on, find_player(request))
    if request.method == "POST":
        return redirect(attempts.start_game(ensure_player(request), on))
    return redirect("daily") if on == dates.today() else _show(request, found)


def not_yet(request: HttpRequest, on: date, todays_url: str) -> HttpResponse:
    """Refuses a date still to come, and says why, since a friend may have sent its link."""
    if on > dates.last_open():
        raise Http404
    context = {"on": on, "today": dates.today(), "todays_url": todays_url}
    return render(request, "contests/daily/not_yet.html", context, status=404)


@read_only_page
@vary_on_headers("HX-Request")
def leaderboard(request: HttpRequest) -> HttpResponse:
    player, kind = find_player(request), request.GET.get("board", "day")
    if kind not in SHOWN:
        raise Http404
    found = days.with_par(queries.day_or_404(date_asked(request), player))
    upkeep.prepare_board(kind, found)
    context = leaderboard_context(kind, found, request.GET.get("page"), player)
    is_swap = "HX-Request" in request.headers
    return render(
        request,
        "contests/daily/board.html" if is_swap else "contests/daily/leaderboard.html",
        context,
    )


@read_only_page
def calendar(request: HttpRequest) -> HttpResponse:
    context = month_context(date_asked(request), find_player(request))
    return render(request, "contests/daily/calendar.html", context)


@read_only_page
def ranked_hand(request: HttpRequest, on: date, player_id: int, number: int) -> HttpResponse:
    public = public_hands(days.ensure_day(queries.day_or_404(on, find_player(request)).date))
    player = get_object_or_404(Player.objects.select_related("user"), PUBLIC, pk=player_id)
    hand = get_object_or_404(public, game__player=player, number=number)
    name = str(player)
    context = {
        "viewer": viewer(request, state_of(hand), Seat.FIRST, (name, LORETTA)),
        "on": on,
        "name": name,
        "number": number,
        "numbers": range(1, queries.HANDS + 1),
    }
    return render(request, "contests/daily/hand.html", context)


@read_only_page
def par(request: HttpRequest, on: date, number: int) -> HttpResponse:
    player = find_player(request)
    found, attempt = queries.day_or_404(on, player), queries.attempt_on(player, on)
    if attempt and attempt.game.finished_at:
        return redirect("par", attempt.game_id, number)
    return watch_par(request, days.ensure_day(found.date), number, attempts.title_of(found))


def _show(request: HttpRequest, shown: Day) -> HttpResponse:
    player = find_player(request)
    # Of the standings, today's page shows a newcomer only how many there are.
    if player or shown.date != dates.today():
        upkeep.prepare_results(player, shown)
    context = day_context(shown, player, absolute_url(request, shown.get_absolute_url()))
    return render(request, "contests/daily/day.html", context)

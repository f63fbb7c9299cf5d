"""The pages of Today's deal."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from engine.seats import LORETTA, Seat
from games.contests.daily import attempts, dates, days, queries, upkeep
from games.contests.daily.dates import date_asked
from games.contests.daily.leaderboard import SHOWN, leaderboard_context
from games.contests.daily.month import month_context
from games.contests.daily.presenters import day_context, midnight_context
from games.contests.par.views import watch_par
from games.contests.queries import public_hands
from games.models import Day, Game, Player
from games.models.players import PUBLIC
from games.support.site import absolute_url
from games.support.visitors import ensure_player, find_player
from games.table.pov import state_of
from games.table.viewer import viewer

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@page_or_form
def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(_game_to_play(request))
    context = _day_context(request, days.ensure_day(dates.today()))
    return render(
        request, "contests/daily/today.html", context | midnight_context(find_player(request))
    )


@never_cache
@page_or_form
def day(request: HttpRequest, on: date) -> HttpResponse:
    found = queries.day_or_404(on)
    if request.method == "POST":
        return redirect(attempts.start_practice(ensure_player(request), found))
    if on == dates.today():
        return redirect("daily")
    return render(request, "contests/daily/day.html", _day_context(request, found))


@never_cache
@vary_on_headers("HX-Request")
@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    found, kind = queries.day_or_404(date_asked(request)), request.GET.get("board", "day")
    if kind not in SHOWN:
        raise Http404
    player = find_player(request)
    found = days.with_par(found)
    upkeep.prepare_board(kind, found)
    context = leaderboard_context(kind, found, request.GET.get("page"), player)
    is_swap = "HX-Request" in request.headers
    return render(
        request,
        "contests/daily/board.html" if is_swap else "contests/daily/leaderboard.html",
        context,
    )


@never_cache
@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    context = month_context(date_asked(request), find_player(request))
    return render(request, "contests/daily/calendar.html", context)


@never_cache
@require_safe
def ranked_hand(request: HttpRequest, on: date, player_id: int, number: int) -> HttpResponse:
    public = public_hands(days.ensure_day(queries.day_or_404(on).date))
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


@never_cache
@require_safe
def par(request: HttpRequest, on: date, number: int) -> HttpResponse:
    found, attempt = queries.day_or_404(on), queries.attempt_on(find_player(request), on)
    if attempt and attempt.game.finished_at:
        return redirect("par", attempt.game_id, number)
    return watch_par(request, days.ensure_day(found.date), number, attempts.title_of(found))


def _game_to_play(request: HttpRequest) -> Game:
    player = ensure_player(request)
    # Resume names its day, so that a page drawn before midnight does not start the next one.
    begun = queries.attempt_on(player, date_asked(request)) if "day" in request.GET else None
    return (begun or attempts.start_attempt(player)).game


def _day_context(request: HttpRequest, shown: Day) -> dict[str, object]:
    player = find_player(request)
    # Of the standings, today's page shows a newcomer only how many there are.
    if player or shown.date != dates.today():
        upkeep.prepare_results(player, shown)
    return day_context(shown, player, absolute_url(request, shown.get_absolute_url()))

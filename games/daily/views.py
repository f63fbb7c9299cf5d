from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from engine.errors import IllegalError
from engine.seats import Seat
from games.daily import attempts, clock, days, queries, upkeep
from games.daily.dates import date_asked
from games.daily.leaderboard import board_page
from games.daily.month import month_context
from games.daily.result import Result
from games.daily.standings import TIMELESS
from games.models import Board, Day, Hand, Player
from games.play.queries import sitting_at
from games.viewer import viewer
from games.visitors import ensure_player, find_player

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


@never_cache
@page_or_form
def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(attempts.start_attempt(ensure_player(request)).game)
    today = days.ensure_day(clock.today())
    yesterday = queries.attempt_on(find_player(request), today.date - clock.ONE_DAY)
    context = {
        **_day_context(request, today),
        "seconds_left": int((clock.ends_at(today.date) - timezone.now()).total_seconds()),
        "ends_at": clock.ends_at(today.date),
        "in_grace": yesterday.game if yesterday and yesterday.game.is_contest else None,
    }
    return render(request, "daily/today.html", context)


@never_cache
@page_or_form
def day(request: HttpRequest, on: date) -> HttpResponse:
    found = queries.day_or_404(on)
    if request.method == "POST":
        return redirect(attempts.start_practice(ensure_player(request), found))
    if on == clock.today():
        return redirect("daily")
    return render(request, "daily/day.html", _day_context(request, found))


@never_cache
@vary_on_headers("HX-Request")
@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    found, kind = queries.day_or_404(date_asked(request)), request.GET.get("board", "day")
    starts = {"day": found.date, "week": clock.monday_of(found.date), "all": TIMELESS}
    if kind not in starts:
        raise Http404
    upkeep.catch_up()
    board = queries.find_board(kind, starts[kind])
    par = sum(days.par_of(found)) if kind == Board.Kind.DAY else board.par
    context = {
        **board_page(board, par, request.GET.get("page"), find_player(request)),
        "day": found,
        "today": clock.today(),
        "first": days.first_date(),
        "is_open": clock.is_open(found.date),
    }
    is_swap = "HX-Request" in request.headers
    return render(request, "daily/board.html" if is_swap else "daily/leaderboard.html", context)


@never_cache
@require_safe
def calendar(request: HttpRequest) -> HttpResponse:
    context = month_context(date_asked(request), find_player(request))
    return render(request, "daily/calendar.html", context)


@never_cache
@require_safe
def ranked_hand(request: HttpRequest, on: date, player_id: int, number: int) -> HttpResponse:
    if clock.is_open(queries.day_or_404(on).date):
        raise IllegalError("Other players’ hands can be watched once the day has closed.")
    public = Hand.objects.select_related("game__player__user").filter(
        game__attempt__ranked=True, game__attempt__hidden=False, game__player__listed=True
    )
    hand = get_object_or_404(public, game__attempt__day=on, game__player=player_id, number=number)
    name = str(hand.game.player)
    context = {
        "viewer": viewer(request, sitting_at(hand).state, (name, Seat.LORETTA.label)),
        "on": on,
        "name": name,
        "player_id": player_id,
        "number": number,
        "numbers": range(1, len(days.DEALERS) + 1),
    }
    return render(request, "daily/hand.html", context)


def _day_context(request: HttpRequest, shown: Day) -> dict[str, object]:
    player = find_player(request)
    if player:
        upkeep.record_scores(player.attempts.filter(day=shown))
    upkeep.catch_up()
    attempt, board = queries.attempt_on(player, shown.date), queries.find_board("day", shown.date)
    streak, is_open = queries.streak(player), clock.is_open(shown.date)
    context: dict[str, object] = {
        "day": shown,
        "attempt": attempt,
        "board": board,
        "streak": streak,
        "is_open": is_open,
        "numbers": range(1, len(days.DEALERS) + 1),
        "practice": None if is_open else _practice(player, shown, board),
    }
    if attempt and attempt.score is not None:
        result = Result(shown, attempt.game, board, attempt.ranked and not attempt.hidden)
        link = request.build_absolute_uri(reverse("daily"))
        context |= {"result": result, "share_text": result.share_text(streak, link)}
    return context


def _practice(player: Player | None, shown: Day, board: Board) -> Result | None:
    game = queries.latest_practice(player, shown.date)
    return Result(shown, game, board, is_ranked=False) if game else None

"""The shipped puzzles."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from engine.errors import UnreadableError, quoted
from engine.moves import Move
from engine.puzzles import Puzzle, Theme, shipped
from games.contests.daily import dates
from games.contests.daily.views import not_yet
from games.learn.puzzles import answers, presenters, services, verdicts
from games.learn.puzzles.choosing import next_puzzle, puzzle_of
from games.learn.puzzles.mistakes import backlog
from games.learn.puzzles.record import Record
from games.support.site import absolute_url
from games.support.views import page_or_form, read_only_page
from games.support.visitors import ensure_player, find_player

MISSES_LISTED = 10


@read_only_page
def next_one(request: HttpRequest) -> HttpResponse:
    player, theme = find_player(request), _theme_asked(request)
    record = Record.of(player)
    puzzle = next_puzzle(record, theme, seed=player and player.pk)
    if puzzle is None:
        return _record_page(request, record, finished=theme or "all")
    address = reverse("puzzle", args=[puzzle.number], query={"theme": theme} if theme else None)
    return _show(request, puzzle, record, {"address": address, "theme": theme})


@page_or_form
def numbered(request: HttpRequest, number: int) -> HttpResponse:
    if number not in shipped():
        raise Http404
    return _try_or_show(request, shipped()[number], {"theme": _theme_asked(request)})


@read_only_page
def todays(request: HttpRequest) -> HttpResponse:
    return redirect("day-puzzle", dates.today())


@page_or_form
def of_the_day(request: HttpRequest, on: date) -> HttpResponse:
    if on > dates.today():
        return not_yet(request, on, reverse("todays-puzzle"))
    context = {"day": on, "link": absolute_url(request, request.path)}
    return _try_or_show(request, puzzle_of(on), context)


@read_only_page
def my_record(request: HttpRequest) -> HttpResponse:
    return _record_page(request, Record.of(find_player(request)))


def _try_or_show(request: HttpRequest, puzzle: Puzzle, context: dict[str, object]) -> HttpResponse:
    if request.method != "POST":
        return _show(request, puzzle, Record.of(find_player(request)), context)
    if move := answers.move_sent(request, puzzle.view):
        counted = services.count_try(ensure_player(request), puzzle, move)
        answers.note_if_too_late(request, move, counted)
    return answers.show_again(request)


def _show(
    request: HttpRequest, puzzle: Puzzle, record: Record, context: dict[str, object]
) -> HttpResponse:
    """Draws a puzzle. Its theme is named only afterwards, since that is half an answer."""
    if tried := record.tries.get(puzzle.number):
        verdict = verdicts.on_puzzle(puzzle, Move.parse(tried.move))
        shown = {**presenters.answered(puzzle.view, verdict), "own_theme": puzzle.theme}
    else:
        knocking = answers.is_knocking(request)
        shown = presenters.question(puzzle.view, find_player(request), knocking=knocking)
    page = {"number": puzzle.number, "record": record, **context, **shown}
    return render(request, "learn/puzzles/puzzle.html", page)


def _record_page(request: HttpRequest, record: Record, finished: str = "") -> HttpResponse:
    today = dates.today()
    context = {
        "record": record,
        "finished": finished,
        "today": today,
        "todays_try": record.tries.get(puzzle_of(today).number),
        "backlog": backlog(find_player(request)),
        "misses": record.misses()[:MISSES_LISTED],
    }
    return render(request, "learn/puzzles/record.html", context)


def _theme_asked(request: HttpRequest) -> Theme | None:
    name = request.GET.get("theme", "")[:40]
    if name and name not in list(Theme):
        raise UnreadableError(f"{quoted(name)} is not a theme. Choose {', '.join(Theme)}.")
    return Theme(name) if name else None

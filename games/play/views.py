"""The table: one address that shows a game and takes everything done to it."""

import logging
from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from engine.errors import GinError, UnreadableError, quoted
from engine.moves import Kind, Move
from games.limits import LimitError
from games.models import Game
from games.play import services
from games.play.presenters import Aside, table_context
from games.play.queries import Sitting, current_sitting
from games.play.saving import StaleError

logger = logging.getLogger(__name__)

_CHANGES = {"undo": services.undo, "continue": services.carry_on, "resign": services.resign}


@never_cache
@vary_on_headers("HX-Request")
@require_http_methods(["GET", "HEAD", "POST"])
def table(request: HttpRequest, game_id: UUID, on_finish: Callable[[Game], None]) -> HttpResponse:
    """`on_finish` comes from the routes, so that play need not know who cares about a result."""
    if request.method != "POST":
        return _show(request, current_sitting(request, game_id), Aside())
    try:
        return _change(request, game_id, on_finish)
    except Exception as error:
        _log(request, game_id, f"failed: {type(error).__name__}")
        raise


def _change(request: HttpRequest, game_id: UUID, on_finish: Callable[[Game], None]) -> HttpResponse:
    sitting = current_sitting(request, game_id)
    try:
        sitting, aside = _act(sitting, request.POST)
    except (GinError, LimitError) as error:
        return _refuse(request, game_id, error)
    if sitting.game.finished_at:
        on_finish(sitting.game)
    if _is_swap(request) or aside != Aside():
        return _show(request, sitting, aside)
    return redirect(sitting.game)


def _refuse(request: HttpRequest, game_id: UUID, error: Exception) -> HttpResponse:
    # Read it again: whatever the complaint, the cause may be another request that got in first.
    sitting = current_sitting(request, game_id)
    reason = str(StaleError() if _is_stale(sitting, request.POST) else error)
    _log(request, game_id, f"refused: {reason}")
    return _show(request, sitting, Aside(refusal=reason))


def _is_stale(sitting: Sitting, data: QueryDict) -> bool:
    return data.get("revision") != str(sitting.game.revision)


def _act(sitting: Sitting, data: QueryDict) -> tuple[Sitting, Aside]:
    if _is_stale(sitting, data):
        raise StaleError
    if "move" in data:
        return services.play(sitting, Move.parse(data.get("move", ""))), Aside()
    match data.get("do", ""):
        case "knock":
            return sitting, Aside(knocking=True)
        case "hint":
            hint = services.ask_for_hint(sitting)
            # In knock mode, so that tapping the hinted card does what the hint says.
            knocking = hint.move.kind is Kind.KNOCK
            return sitting, Aside(knocking=knocking, hinted=hint.move, reason=hint.reason)
        case "cancel":
            return sitting, Aside()
        case action if action in _CHANGES:
            return _CHANGES[action](sitting), Aside()
    raise UnreadableError("That request named no move.")


def _show(request: HttpRequest, sitting: Sitting, aside: Aside) -> HttpResponse:
    swap = _is_swap(request)
    context = table_context(sitting, aside, whole_page=not swap)
    return render(request, "play/swap.html" if swap else "play/page.html", context)


def _log(request: HttpRequest, game_id: UUID, outcome: str) -> None:
    sent = request.POST.get("move") or request.POST.get("do", "")
    revision = quoted(request.POST.get("revision", ""))
    logger.info("game=%s revision=%s sent=%s %s", game_id, revision, quoted(sent), outcome)


def _is_swap(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))

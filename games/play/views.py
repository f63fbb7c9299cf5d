"""The table: one address that shows a game and takes everything done to it."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from engine.errors import GinError, IllegalError, UnreadableError, quoted
from engine.moves import Kind, Move
from games.limits import LimitError
from games.models import Chair, Game
from games.play import services
from games.play.asides import Aside, keep_for_next_page, kept_aside
from games.play.layout import Layout
from games.play.own_order import Order
from games.play.presenters import table_context
from games.play.queries import Sitting, current_sitting, own_chair, sitting_in
from games.play.resent import is_resent
from games.play.saving import StaleError

logger = logging.getLogger(__name__)

_TRIES = 3
_CHANGES = {"undo": services.undo, "continue": services.carry_on, "resign": services.resign}


class Tutor(NamedTuple):
    """Takes the place of `act` and `table_context` in a kind of game that is taught."""

    act: Callable[[Sitting, QueryDict], tuple[Sitting, Aside]]
    context: Callable[..., dict[str, object]]


@never_cache
@vary_on_headers("HX-Request")
@require_http_methods(["GET", "HEAD", "POST"])
def table(
    request: HttpRequest,
    game_id: UUID,
    on_finish: Callable[[Game], None],
    on_visit: Callable[[HttpRequest, Chair], Chair] = lambda request, chair: chair,
    tutors: Mapping[str, Tutor] = {},
) -> HttpResponse:
    """The callbacks come from the routes, so that play knows no contests, friends or lessons."""
    try:
        sitting = sitting_in(on_visit(request, own_chair(request, game_id)))
        tutor = tutors.get(sitting.game.kind)
        if request.method == "POST":
            return _change(request, sitting, on_finish, tutor)
    except Exception as error:
        if request.method == "POST":
            _log(request, game_id, f"failed: {type(error).__name__}")
        raise
    aside = kept_aside(request, sitting.chair) or _as_it_was(sitting.chair, request.GET)
    return show(request, sitting, aside, tutor)


def _change(
    request: HttpRequest, sitting: Sitting, on_finish: Callable[[Game], None], tutor: Tutor | None
) -> HttpResponse:
    try:
        sitting, aside = _act_in_turn(request, sitting, tutor)
    except (GinError, LimitError) as error:
        return _refuse(request, sitting.game.pk, error, tutor)
    if sitting.game.finished_at:
        on_finish(sitting.game)
    return answer(request, sitting, aside, tutor)


def _act_in_turn(
    request: HttpRequest, sitting: Sitting, tutor: Tutor | None
) -> tuple[Sitting, Aside]:
    """The other seat may get in first with something that changes nothing here, such as Lay off."""
    for _ in range(_TRIES):
        with suppress(StaleError):
            return (tutor.act if tutor else act)(sitting, request.POST)
        if is_stale(sitting.chair, request.POST):
            break
        sitting = current_sitting(request, sitting.game.pk)
    raise StaleError


def _refuse(
    request: HttpRequest, game_id: UUID, error: Exception, tutor: Tutor | None
) -> HttpResponse:
    # Read it again: whatever the complaint, the cause may be another request that got in first.
    sitting = current_sitting(request, game_id)
    is_late = is_stale(sitting.chair, request.POST)
    if is_late and is_resent(sitting, request.POST):
        return answer(request, sitting, Aside(), tutor)
    reason = str(StaleError() if is_late else error)
    _log(request, game_id, f"refused: {reason}")
    aside = replace(_as_it_was(sitting.chair, request.POST), refusal=reason)
    return answer(request, sitting, aside, tutor)


def _as_it_was(chair: Chair, data: QueryDict) -> Aside:
    """Keeps knock mode when the same position is drawn again, or the next tap would discard."""
    return Aside(knocking="knocking" in data and not is_stale(chair, data))


def is_stale(chair: Chair, data: QueryDict) -> bool:
    return not chair.is_up_to_date(_revision_in(data))


def _revision_in(data: QueryDict) -> int:
    """Older than any real one, if there is none."""
    revision = data.get("revision", "")[:12]
    return int(revision) if revision.isdecimal() else -1


def act(sitting: Sitting, data: QueryDict) -> tuple[Sitting, Aside]:
    if data.get("do") == "arrange":
        return _arrange(sitting, data), Aside()
    if is_stale(sitting.chair, data):
        raise StaleError
    if "move" in data:
        move = Move.parse(data.get("move", ""))
        if str(move) in data.getlist("ask"):
            return sitting, Aside(knocking=True, doubted=move)
        return services.play(sitting, move), Aside()
    match data.get("do", ""):
        case "knock":
            return sitting, Aside(knocking=True)
        case "hint":
            hint = services.ask_for_hint(sitting)
            # In knock mode, so that tapping the hinted card does what the hint says.
            knocking = hint.move.kind is Kind.KNOCK
            return sitting, Aside(knocking=knocking, hinted=hint.move, reason=hint.reason)
        case "sort":
            order = Layout.of(sitting.chair).order_after_sort(sitting.view())
            services.keep_order(sitting.chair, order)
            return sitting, _as_it_was(sitting.chair, data)
        case "cancel":
            return sitting, Aside()
        case action if action in _CHANGES:
            return _CHANGES[action](sitting), Aside()
    raise UnreadableError("That request named no move.")


def _arrange(sitting: Sitting, data: QueryDict) -> Sitting:
    """An order names its hand in place of a revision, since it outlives the moves made in it."""
    if data.get("hand") != str(sitting.hand.number):
        raise IllegalError("That order was for another hand.")
    services.keep_order(sitting.chair, Order.parse(data.get("order", "")))
    return sitting


def answer(
    request: HttpRequest, sitting: Sitting, aside: Aside, tutor: Tutor | None = None
) -> HttpResponse:
    if is_swap(request):
        return show(request, sitting, aside, tutor)
    if aside != Aside():
        if "text/html" not in request.headers.get("Accept", ""):
            return show(request, sitting, aside, tutor)
        # A browser cannot go Back to a page that answered a POST.
        keep_for_next_page(request, sitting.chair, aside)
    return redirect(sitting.game)


def show(
    request: HttpRequest, sitting: Sitting, aside: Aside, tutor: Tutor | None = None
) -> HttpResponse:
    swap = is_swap(request)
    # Within one stage of one hand, nothing around the table changes.
    is_same_stage = sitting.chair.since <= _revision_in(request.POST or request.GET)
    present = tutor.context if tutor else table_context
    context = present(sitting, aside, whole_page=not (swap and is_same_stage))
    return render(request, "play/swap.html" if swap else "play/page.html", context)


def _log(request: HttpRequest, game_id: UUID, outcome: str) -> None:
    sent = request.POST.get("move") or request.POST.get("do", "")
    revision = quoted(request.POST.get("revision", ""))
    logger.info("game=%s revision=%s sent=%s %s", game_id, revision, quoted(sent), outcome)


def is_swap(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))

"""The table: one address that shows a game and takes everything done to it."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.vary import vary_on_headers

from engine.errors import GinError, quoted
from games.support.limits import LimitError
from games.support.views import page_or_form
from games.table.actions import act, is_stale, revision_in, same_knock_mode
from games.table.feedback import Feedback, keep_for_next_page, kept_feedback
from games.table.game_kind import kind_of
from games.table.pov import HandPov, own_chair, own_pov, pov_in
from games.table.presenters import table_context
from games.table.resent import is_resent
from games.table.saving import StaleError

logger = logging.getLogger(__name__)

_TRIES = 3


@page_or_form
@vary_on_headers("HX-Request")
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    if request.method != "POST":
        pov = _visit(request, game_id)
        feedback = kept_feedback(request, pov.chair) or same_knock_mode(pov.chair, request.GET)
        return show(request, pov, feedback)
    try:
        return answer(request, *_act_or_refuse(request, _visit(request, game_id)))
    except Exception as error:
        _log(request, game_id, f"failed: {type(error).__name__}")
        raise


def _visit(request: HttpRequest, game_id: UUID) -> HandPov:
    chair = own_chair(request, game_id)
    return pov_in(kind_of(chair.game).on_visit(request, chair))


def _act_or_refuse(request: HttpRequest, pov: HandPov) -> tuple[HandPov, Feedback]:
    try:
        return _act(request, pov)
    except (GinError, LimitError) as error:
        # Whatever the complaint, the cause may be another request that got in first.
        pov = own_pov(request, pov.game.pk)
        return pov, _refusal(request, pov, error)


def _act(request: HttpRequest, pov: HandPov) -> tuple[HandPov, Feedback]:
    """Acts on the form, and again if the other seat got in first with something such as Lay off."""
    for _ in range(_TRIES):
        with suppress(StaleError):
            return kind_of(pov.game).act(pov, request.POST, partial(act, pov, request.POST))
        if is_stale(pov.chair, request.POST):
            break
        pov = own_pov(request, pov.game.pk)
    raise StaleError


def _refusal(request: HttpRequest, pov: HandPov, error: Exception) -> Feedback:
    is_late = is_stale(pov.chair, request.POST)
    if is_late and is_resent(pov, request.POST):
        return Feedback()
    reason = str(StaleError() if is_late else error)
    _log(request, pov.game.pk, f"refused: {reason}")
    return replace(same_knock_mode(pov.chair, request.POST), refusal=reason)


def answer(request: HttpRequest, pov: HandPov, feedback: Feedback) -> HttpResponse:
    """Answers a POST: with the table itself for htmx, and with a redirect for a browser."""
    if is_swap(request):
        return show(request, pov, feedback)
    if feedback != Feedback():
        if "text/html" not in request.headers.get("Accept", ""):
            return show(request, pov, feedback)
        # A browser cannot go Back to a page that answered a POST.
        keep_for_next_page(request, pov.chair, feedback)
    return redirect(pov.game)


def show(request: HttpRequest, pov: HandPov, feedback: Feedback) -> HttpResponse:
    swap = is_swap(request)
    # Within one stage of one hand, nothing around the table changes.
    is_same_stage = pov.chair.since <= revision_in(request.POST or request.GET)
    context = table_context(pov, feedback, whole_page=not (swap and is_same_stage))
    return render(request, "table/swap.html" if swap else "table/page.html", context)


def is_swap(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def _log(request: HttpRequest, game_id: UUID, outcome: str) -> None:
    sent = request.POST.get("move") or request.POST.get("do", "")
    revision = quoted(request.POST.get("revision", ""))
    logger.info("game=%s revision=%s sent=%s %s", game_id, revision, quoted(sent), outcome)

"""The examples of one kind of mistake, and the button that reviews a player's older hands."""

from contextlib import suppress

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from engine.coach.review import Fault
from games.models import Hand
from games.study.filters import GameFilter
from games.study.review.errors import costliest
from games.study.review.examples import examples_of
from games.study.review.review_slots import BusyError
from games.study.review.services import DamagedRecordError, reviews_of
from games.study.stats.progress import progress
from games.support.views import read_only_page
from games.support.visitors import find_player

MAX_EXAMPLES = 20


@require_POST
def review_latest(request: HttpRequest) -> HttpResponse:
    """Reviews a batch of hands, and goes on to Statistics or the page that `then` names."""
    form = GameFilter(request.GET, find_player(request))
    waiting = Hand.objects.filter(pk__in=progress(form).next_batch).select_related("game")
    try:
        for hand in waiting.order_by("-finished_at"):
            assert form.player
            with suppress(DamagedRecordError):
                reviews_of([hand], form.player, renew=True)
    except BusyError as busy:
        messages.info(request, str(busy))
        return redirect(reverse("stats", query=form.chosen))
    if (then := request.POST.get("then")) in ("you", "my-mistakes"):
        return redirect(reverse(then, query=form.chosen))
    return redirect(reverse("stats", query=form.chosen, fragment="progress"))


@read_only_page
def examples(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in list(Fault):
        raise Http404
    form = GameFilter(request.GET, find_player(request))
    errors = costliest(progress(form).errors(Fault(kind)))[:MAX_EXAMPLES]
    found = form.player and list(examples_of(errors, form.player))
    context = {"fault": Fault(kind), "examples": found, "form": form}
    return render(request, "study/stats/examples.html", context)

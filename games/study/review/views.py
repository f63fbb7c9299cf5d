"""The review of a hand or a game, and Try it again."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from engine.coach.review import Decision, judge
from engine.coach.review.decisions import OBVIOUS
from engine.errors import IllegalError
from engine.hand import HandState
from engine.moves import Move
from games.models import Chair
from games.study.review import services
from games.study.review.card_map import card_map
from games.study.review.moment import Moment
from games.study.review.overview import overview
from games.study.review.review_slots import reloads_while_busy
from games.study.review.walk import Walk
from games.support.views import page_or_form
from games.table.pov import finished_hands, hand_of, own_chair
from games.table.viewer import viewer


@page_or_form
@reloads_while_busy
def hand_review(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    """Shows a hand's review. Posting renews one by an earlier release."""
    you = own_chair(request, game_id)
    hand = hand_of(you, number)
    state = services.finished_state(hand)
    (review,) = services.reviews_of([hand], you.person, renew=request.method == "POST")
    if request.method == "POST":
        return redirect(request.path)
    walk = Walk(
        review.report, viewer(request, state, you.side, you.names), shows_hers="held" in request.GET
    )
    context = {
        **_seated(you),
        "number": number,
        "has_next": finished_hands(hand.game).filter(number__gt=number).exists(),
        "overview": overview([review]),
        "walk": walk,
        "viewer": walk.moment,
        "map": card_map(walk.moment) if walk.decision else None,
    }
    return render(request, "study/review/hand.html", context)


@page_or_form
@reloads_while_busy
def game_review(request: HttpRequest, game_id: UUID) -> HttpResponse:
    you = own_chair(request, game_id)
    reviews = services.reviews_of_game(
        hand_of(you).game, you.person, renew=request.method == "POST"
    )
    if request.method == "POST":
        return redirect(request.path)
    context = {**_seated(you), "reviews": reviews, "overview": overview(reviews)}
    return render(request, "study/review/game.html", context)


@page_or_form
def try_again(request: HttpRequest, game_id: UUID, number: int, step: int) -> HttpResponse:
    """Asks for a choice, then grades it. Posting the choice plays on from it.

    Posting `restart` for a second try's own hand starts that try afresh.
    """
    you = own_chair(request, game_id)
    hand = hand_of(you, number)
    if "restart" in request.POST:
        return redirect(services.restart_second_try(hand, step, you.side))
    state = services.finished_state(hand)
    moment = _your_decision(state, step, you)
    if request.method == "POST":
        move = Move.parse(request.POST.get("choice", ""))
        return redirect(services.try_again(hand, moment.state, move, you.side))
    context = {**_seated(you), "number": number, "viewer": moment}
    if "choice" in request.GET:
        view = moment.state.view(you.side, hand.scores)
        move = Move.parse(request.GET["choice"])
        context["verdict"] = moment.verdict(_never_obvious(judge(view, move)))
        context["first_time"] = moment.words_for(state.moves[step])
    return render(request, "study/review/try.html", context)


def _never_obvious(decision: Decision) -> Decision:
    """Drops the label Obvious, which would belittle a move found at the second try."""
    return replace(decision, left_out="") if decision.left_out == OBVIOUS else decision


def _seated(you: Chair) -> dict[str, object]:
    return {"game": you.game, "you": you, "them": str(you.other)}


def _your_decision(state: HandState, step: int, you: Chair) -> Moment:
    history = state.table.history
    if step >= len(history) or history[step].seat is not you.side:
        raise IllegalError("You had no decision to make at that point in the hand.")
    return Moment(list(state.positions()), step, you.side, you.names)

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
from games.models import Chair, Review
from games.study.review import services
from games.study.review.card_map import card_map
from games.study.review.mistakes import opening, trail_at
from games.study.review.moment import Moment
from games.study.review.overview import Overview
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
    reviews = services.reviews_of([hand], you.person, renew=request.method == "POST")
    has_next = finished_hands(hand.game).filter(number__gt=number).exists()
    return _show(request, you, reviews, {"has_next": has_next})


@page_or_form
@reloads_while_busy
def game_review(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Shows the review of all a game's hands, at the one that `?hand=` names."""
    you = own_chair(request, game_id)
    reviews = services.reviews_of_game(
        hand_of(you).game, you.person, renew=request.method == "POST"
    )
    hands = [(review.hand, Overview([review])) for review in reviews]
    return _show(request, you, reviews, {"hands": hands})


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


def _show(
    request: HttpRequest, you: Chair, reviews: list[Review], context: dict[str, object]
) -> HttpResponse:
    if request.method == "POST":
        return redirect(request.path)
    review, walk = _walk(request, you, reviews)
    context |= {
        **_seated(you),
        "number": review.hand.number,
        "overview": Overview(reviews),
        "trail": trail_at(reviews, review.hand.number, walk.moment.step),
        "walk": walk,
        "viewer": walk.moment,
        "verdict": walk.verdict(),
        "map": card_map(walk.moment) if walk.decision else None,
    }
    return render(request, "study/review/review.html", context)


def _walk(request: HttpRequest, you: Chair, reviews: list[Review]) -> tuple[Review, Walk]:
    """Stands at the hand and step that the request names, or else at the costliest decision."""
    named = [review for review in reviews if str(review.hand.number) == request.GET.get("hand")]
    review, step = opening(named or reviews)
    asked_for = viewer(request, services.finished_state(review.hand), you.side, you.names)
    if not request.GET.get("step", "").isdecimal():
        asked_for = replace(asked_for, step=step)
    return review, Walk(review.report, asked_for, shows_hers="held" in request.GET)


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

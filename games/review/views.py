from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from engine.coach.review import judge
from engine.errors import IllegalError
from engine.hand import Hand as HandState
from engine.moves import Move
from engine.narration import NAMES
from engine.seats import Seat
from games.play.queries import finished_hands, own_hand
from games.review import services
from games.review.card_map import card_map
from games.review.moment import Moment
from games.review.overview import overview
from games.review.walk import Walk
from games.viewer import viewer


@never_cache
@require_safe
def hand_review(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    hand = own_hand(request, game_id, number)
    state = services.finished_state(hand)
    (review,) = services.reviews_of([hand])
    walk = Walk(review.report, viewer(request, state), shows_hers="held" in request.GET)
    context = {
        "game": hand.game,
        "number": number,
        "has_next": finished_hands(hand.game).filter(number__gt=number).exists(),
        "overview": overview([review]),
        "walk": walk,
        "viewer": walk.moment,
        "map": card_map(walk.moment) if walk.decision else None,
    }
    return render(request, "review/hand.html", context)


@never_cache
@require_safe
def game_review(request: HttpRequest, game_id: UUID) -> HttpResponse:
    game = own_hand(request, game_id).game
    reviews = services.reviews_of_game(game)
    context = {"game": game, "reviews": reviews, "overview": overview(reviews)}
    return render(request, "review/game.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def try_again(request: HttpRequest, game_id: UUID, number: int, step: int) -> HttpResponse:
    """Asks for a choice, then grades it. Posting the choice plays on from it."""
    hand = own_hand(request, game_id, number)
    state = services.finished_state(hand)
    moment = _your_decision(state, step)
    if request.method == "POST":
        move = Move.parse(request.POST.get("choice", ""))
        return redirect(services.try_again(hand, moment.state, move))
    context: dict[str, object] = {"game": hand.game, "number": number, "viewer": moment}
    if "choice" in request.GET:
        view, move = moment.state.view(Seat.YOU, hand.scores), Move.parse(request.GET["choice"])
        context["verdict"] = moment.verdict(judge(view, move))
        context["first_time"] = moment.words_for(state.moves[step])
    return render(request, "review/try.html", context)


def _your_decision(state: HandState, step: int) -> Moment:
    history = state.table.history
    if step >= len(history) or history[step].seat is not Seat.YOU:
        raise IllegalError("You had no decision to make at that point in the hand.")
    return Moment(list(state.positions()), step, NAMES)

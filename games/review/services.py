"""Gets reviews made, by a worker if one answers and here if not, and starts a second try."""

import time
from collections.abc import Sequence

from engine.coach.review import VERSION, review_hand
from engine.coach.review.data import decision_as_data
from engine.errors import GinError, IllegalError
from engine.hand import Hand as HandState
from engine.loretta import Level
from engine.moves import Move
from games import limits, redis_link
from games.models import Game, Hand, Review
from games.play.dealing import start_fixed
from games.play.queries import finished_hands, sitting_at
from games.play.services import check_not_contest
from games.review import errors

# How long a worker gets for each hand before the request does the work itself.
PATIENCE_SECONDS = 0.6
_GLANCE_SECONDS = 0.03


def finished_state(hand: Hand) -> HandState:
    """The hand played to its end, or the reason that it cannot be reviewed."""
    _check_open(hand)
    try:
        state = sitting_at(hand).state
    except GinError:
        state = None
    if state is None or state.result is None:
        raise IllegalError(f"The record of hand {hand.number} is damaged, so it has no review.")
    return state


def reviews_of(hands: Sequence[Hand]) -> list[Review]:
    """One for each hand, in order. Only those not yet stored count towards the hourly limit."""
    for hand in hands:
        _check_open(hand)
    reviews = Review.objects.filter(hand__in=hands, version=VERSION).in_bulk()
    reviews |= _make([hand for hand in hands if hand.pk not in reviews])
    for hand in hands:
        # Spares each review a query for the hand that is already here.
        reviews[hand.pk].hand = hand
    return [reviews[hand.pk] for hand in hands]


def reviews_of_game(game: Game) -> list[Review]:
    check_not_contest(game, "Review")
    if hands := list(finished_hands(game)):
        return reviews_of(hands)
    raise IllegalError("No hand of this game is over yet, so there is nothing to review.")


def store_review(hand: Hand) -> Review:
    state = finished_state(hand)
    report = review_hand(state, hand.scores)
    columns = {
        "version": VERSION,
        **report.tally._asdict(),
        "errors": errors.as_column(report, state),
        "verdicts": [decision_as_data(decision) for decision in report.decisions],
    }
    return Review.objects.update_or_create(hand=hand, defaults=columns)[0]


def try_again(hand: Hand, position: HandState, move: Move) -> Game:
    """Practice that repeats the hand as far as `position`, and then makes `move`."""
    game = hand.game
    return start_fixed(
        game.player,
        [hand.deal],
        game.rules,
        Level(game.level),
        opening=[*position.moves, move],
        scores=hand.scores,
        title="Second try",
        source=hand.original,
        secret_until=game.secret_until,
    )


def _check_open(hand: Hand) -> None:
    check_not_contest(hand.game, "Review")
    if not hand.outcome:
        raise IllegalError("This hand is not over, and only a finished hand can be reviewed.")


def _make(hands: list[Hand]) -> dict[int, Review]:
    made: dict[int, Review] = {}
    has_worker = True
    for hand in hands:
        limits.REVIEWS.spend(hand.game.player_id)
        review = _from_a_worker(hand) if has_worker else None
        has_worker = review is not None
        made[hand.pk] = review or store_review(hand)
    return made


def _from_a_worker(hand: Hand) -> Review | None:
    if not redis_link.enqueue("review_hand", hand.pk):
        return None
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        time.sleep(_GLANCE_SECONDS)
        if review := Review.objects.filter(hand=hand, version=VERSION).first():
            return review
    return None

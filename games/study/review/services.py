"""Makes and stores reviews, and starts a second try."""

from collections.abc import Callable, Sequence

from django.db import transaction

from engine.coach.review import RELEASED, VERSION, review_hand
from engine.coach.review.data import decision_as_data
from engine.errors import GinError, IllegalError
from engine.hand import HandState
from engine.loretta import Level
from engine.moves import Move
from engine.seats import Seat
from games.models import Game, Hand, Player, Review
from games.models.locks import lock_players
from games.study.review import errors
from games.study.review.queries import reviews_for, seat_in
from games.study.review.review_slots import review_slot
from games.support import limits
from games.table.dealing import start_fixed
from games.table.game_kind import Aid, check_allowed
from games.table.pov import finished_hands, state_of


class DamagedRecordError(IllegalError):
    def __init__(self, hand: Hand) -> None:
        super().__init__(f"The record of hand {hand.number} is damaged, so it has no review.")


def finished_state(hand: Hand) -> HandState:
    """Replays a hand to its end, or raises the reason that it cannot be reviewed."""
    _check_open(hand)
    try:
        state = state_of(hand)
    except GinError:
        state = None
    if state is None or state.result is None:
        raise DamagedRecordError(hand)
    return state


def reviews_of(hands: Sequence[Hand], player: Player, *, renew: bool = False) -> list[Review]:
    """Finds or makes the player's review of each hand. An older one stands, unless `renew`.

    Only those that have to be made need a slot, and count towards the limit.
    """
    for hand in hands:
        _check_open(hand)
    stored = reviews_for(player).filter(
        hand__in=hands, version__in=[VERSION] if renew else RELEASED
    )
    by_hand = {review.hand_id: review for review in stored}
    if missing := [hand for hand in hands if hand.pk not in by_hand]:
        with review_slot():
            by_hand |= {hand.pk: _make(hand, seat_in(hand, player)) for hand in missing}
    reviews = [by_hand[hand.pk] for hand in hands]
    for review, hand in zip(reviews, hands, strict=True):
        # Spares each review a query for the hand that is already here.
        review.hand = hand
    return reviews


def reviews_of_game(game: Game, player: Player, *, renew: bool = False) -> list[Review]:
    check_allowed(game, Aid.REVIEW, "Review")
    if hands := list(finished_hands(game)):
        return reviews_of(hands, player, renew=renew)
    raise IllegalError("No hand of this game is over yet, so there is nothing to review.")


def store_review(hand: Hand, seat: Seat, pause: Callable[[], None] = lambda: None) -> Review:
    """Works out a seat's review, and stores it unless the player has gone meanwhile."""
    state, player = finished_state(hand), hand.game.seats[seat].person
    report = review_hand(state, seat, hand.scores, pause)
    columns = {
        "version": VERSION,
        **report.tally._asdict(),
        "errors": errors.as_column(report, state, seat),
        "verdicts": {
            "decisions": [decision_as_data(decision) for decision in report.decisions],
            "rest": report.rest and report.rest._asdict(),
        },
    }
    with transaction.atomic():
        lock_players(player.pk)
        return Review.objects.update_or_create(hand=hand, seat=seat, defaults=columns)[0]


def try_again(hand: Hand, position: HandState, move: Move, seat: Seat) -> Game:
    """Starts practice that repeats the hand as far as `position`, and then makes `move`."""
    return _second_try(hand, position, [move], seat)


def restart_second_try(hand: Hand, step: int, seat: Seat) -> Game:
    """Starts a second try afresh, at its decision with the choice still to be made."""
    if not 0 < step == hand.game.first_step:
        raise IllegalError("Only a second try can be restarted, and only from its own decision.")
    state = state_of(hand)
    position = HandState.replay(state.deal, state.table.rules, state.moves[:step])
    return _second_try(hand, position, [], seat)


def _second_try(hand: Hand, position: HandState, chosen: list[Move], seat: Seat) -> Game:
    game, you = hand.game, hand.game.seats[seat]
    assert you.player is not None
    return start_fixed(
        you.player,
        [position.deal.with_first(seat)],
        game.rules,
        you.other.loretta or Level.STANDARD,
        opening=[*position.moves, *chosen],
        scores=hand.scores_for(seat),
        title="Second try",
        first_step=len(position.moves),
        source=hand.original,
        secret_until=game.secret_until,
    )


def _check_open(hand: Hand) -> None:
    check_allowed(hand.game, Aid.REVIEW, "Review")
    if not hand.outcome:
        raise IllegalError("This hand is not over, and only a finished hand can be reviewed.")


def _make(hand: Hand, seat: Seat) -> Review:
    limits.REVIEWS.spend(hand.game.seats[seat].player_id)
    return store_review(hand, seat)

"""Starts games and deals hands."""

from collections.abc import Sequence
from secrets import SystemRandom
from typing import Any

from django.db import transaction

from engine.cards import format_cards
from engine.deal import Deal
from engine.hand import HandState
from engine.loretta import Level, Opponent
from engine.melds import deadwood
from engine.moves import Move
from engine.rules import Rules
from engine.seats import Seat
from games.models import Chair, Game, Hand, Player
from games.support import limits
from games.table.exhibition import as_opponent
from games.table.game_kind import kind_of
from games.table.pov import HandPov, state_after
from games.table.saving import save, with_lorettas_reply

AGAINST_LORETTA = "game"
PRACTICE = "practice"

_random = SystemRandom()


def start_game(
    player: Player, rules: Rules, level: Level | Opponent, *, rated: bool = False
) -> Game:
    """Starts a game to the target against Loretta. A bare level means its latest version."""
    game = new_game(AGAINST_LORETTA, solo_chairs(player, level), rules, rated=rated)
    return start(game, player, [first_deal()])


def start_fixed(
    player: Player,
    deals: Sequence[Deal],
    rules: Rules,
    level: Level | Opponent,
    *,
    kind: str = PRACTICE,
    opening: Sequence[Move] = (),
    scores: tuple[int, int] = (0, 0),
    **columns: Any,
) -> Game:
    """Starts a game of just these deals against Loretta, each played at `scores`.

    The first hand starts after the `opening` moves.
    """
    game = new_game(kind, solo_chairs(player, level), rules, length=len(deals), **columns)
    return start(game, player, deals, opening, scores)


def solo_chairs(player: Player, level: Level | Opponent) -> tuple[Chair, Chair]:
    loretta = as_opponent(level)
    return Chair(player=player), Chair(level=loretta.level, version=loretta.version)


def new_game(kind: str, chairs: tuple[Chair, Chair], rules: Rules, **columns: Any) -> Game:
    """Makes a game, not yet stored, and sets two new chairs at it."""
    game = Game(
        kind=kind, oklahoma=rules.oklahoma, big_gin=rules.big_gin, target=rules.target, **columns
    )
    game.seats = chairs
    for seat, chair in zip(Seat, chairs, strict=True):
        chair.game, chair.seat = game, seat
    return game


def start(
    game: Game,
    asked_by: Player | None,
    deals: Sequence[Deal],
    opening: Sequence[Move] = (),
    scores: tuple[int, int] = (0, 0),
) -> Game:
    """Stores a new game with its hands, and with Loretta's first turn if it is hers.

    It counts against the limit of whoever asked for it, if anybody did.
    """
    if asked_by:
        limits.NEW_GAMES.spend(asked_by.pk)
    hands = [new_hand(game, number, deal, scores) for number, deal in enumerate(deals, start=1)]
    state = with_lorettas_reply(hands[0], HandState.replay(deals[0], game.rules, opening))
    with transaction.atomic():
        for chair in game.seats:
            if chair.player:
                kind_of(game).check_may_sit(chair.player, game)
        store(game, hands)
        save(as_dealt(hands[0], Seat.FIRST), state)
    return game


def store(game: Game, hands: Sequence[Hand]) -> None:
    game.save(force_insert=True)
    Chair.objects.bulk_create(game.seats)
    Hand.objects.bulk_create(hands)


def first_deal() -> Deal:
    return fresh_deal(_random.choice(list(Seat)))


def fresh_deal(dealer: Seat) -> Deal:
    return Deal.shuffled(_random, dealer)


def new_hand(game: Game, number: int, deal: Deal, scores: tuple[int, int]) -> Hand:
    return Hand(
        game=game,
        number=number,
        deck=format_cards(deal.deck),
        dealer=deal.dealer,
        first_score=scores[Seat.FIRST],
        second_score=scores[Seat.SECOND],
        first_dealt_count=deadwood(deal.cards(Seat.FIRST)),
        second_dealt_count=deadwood(deal.cards(Seat.SECOND)),
    )


def as_dealt(hand: Hand, seat: Seat) -> HandPov:
    return HandPov(hand, state_after(hand, ()), seat)

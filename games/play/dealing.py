"""Starts games and deals hands."""

from collections.abc import Sequence
from secrets import SystemRandom
from typing import Any

from django.db import transaction

from engine.cards import format_cards
from engine.deal import Deal
from engine.errors import IllegalError
from engine.hand import Hand as HandState
from engine.loretta import Level, Opponent
from engine.melds import deadwood
from engine.moves import Move
from engine.rules import Rules
from engine.seats import Seat
from games import limits
from games.models import Chair, Game, Hand, Player
from games.models.rows import insert
from games.play.exhibition import as_opponent
from games.play.queries import Sitting, sitting_from
from games.play.saving import save, with_her_reply
from games.ratings.terms import check_may_play_rated, check_none_open

_random = SystemRandom()


def start_game(
    player: Player, rules: Rules, level: Level | Opponent, *, rated: bool = False
) -> Game:
    """A game to the target. A bare level means its latest version."""
    game = new_game(player, rules, level, rated=rated)
    if not rated:
        return _start(game, [_first_deal()])
    check_may_play_rated(player, rules)
    with transaction.atomic():
        check_none_open(player)
        return _start(game, [_first_deal()])


def start_between(first: Chair, second: Chair, rules: Rules, pace: str, **fields: Any) -> Game:
    """Starts a game between the people in two new chairs. The second is the one who asks."""
    if first.player_id == second.player_id:
        raise IllegalError("One player cannot hold both seats.")
    game = _with_rules(rules, kind=Game.Kind.FRIEND, pace=pace, **fields)
    game.seats = first, second
    for seat, chair in zip(Seat, game.seats, strict=True):
        chair.game, chair.seat = game, seat
    return _start(game, [_first_deal()])


def start_fixed(
    player: Player,
    deals: Sequence[Deal],
    rules: Rules,
    level: Level | Opponent,
    *,
    opening: Sequence[Move] = (),
    scores: tuple[int, int] = (0, 0),
    **fields: Any,
) -> Game:
    """Practice, or a contest: just these deals, each played at `scores`.

    The first hand starts after the `opening` moves. `fields` are further columns of the Game.
    """
    fields = {"kind": Game.Kind.PRACTICE, "length": len(deals), **fields}
    return _start(new_game(player, rules, level, **fields), deals, opening, scores)


def fresh_deal(dealer: Seat) -> Deal:
    return Deal.shuffled(_random, dealer)


def new_hand(game: Game, number: int, deal: Deal, scores: tuple[int, int]) -> Hand:
    return Hand(
        game=game,
        number=number,
        deck=format_cards(deal.deck),
        dealer=deal.dealer,
        your_score=scores[Seat.YOU],
        her_score=scores[Seat.LORETTA],
        your_dealt_count=deadwood(deal.cards(Seat.YOU)),
        her_dealt_count=deadwood(deal.cards(Seat.LORETTA)),
    )


def as_dealt(hand: Hand, seat: Seat = Seat.FIRST) -> Sitting:
    return sitting_from(hand, (), seat)


def new_game(player: Player, rules: Rules, level: Level | Opponent, **fields: Any) -> Game:
    game, loretta = _with_rules(rules, player=player, **fields), as_opponent(level)
    vars(game.seats[Seat.SECOND]).update(level=loretta.level, version=loretta.version)
    return game


def _with_rules(rules: Rules, **fields: Any) -> Game:
    return Game(oklahoma=rules.oklahoma, big_gin=rules.big_gin, target=rules.target, **fields)


def _first_deal() -> Deal:
    return fresh_deal(_random.choice(list(Seat)))


def _start(
    game: Game,
    deals: Sequence[Deal],
    opening: Sequence[Move] = (),
    scores: tuple[int, int] = (0, 0),
) -> Game:
    limits.NEW_GAMES.spend(game.seats[Seat.SECOND].player_id or game.player_id)
    hands = [new_hand(game, number, deal, scores) for number, deal in enumerate(deals, start=1)]
    state = with_her_reply(hands[0], HandState.replay(deals[0], game.rules, opening))
    with transaction.atomic(savepoint=False):
        for rows in ([game], game.seats, hands):
            insert(*rows)
        save(as_dealt(hands[0]), state)
    return game

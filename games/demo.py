"""Games that the computer really plays from both seats, to fill a database."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from engine.deal import Deal
from engine.game import Score, next_dealer
from engine.hand import Hand as HandState
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.models import Game, Hand, Move, Player
from games.play.dealing import new_game, new_hand
from games.play.exhibition import play_out
from games.play.saving import result_columns, score_columns

HAND_TIME = timedelta(minutes=2)
RULES = [Rules()] * 4 + [Rules(oklahoma=True, target=150), Rules(big_gin=True)]
YOUR_LEVEL = Level.STANDARD


def add_game(player: Player, level: Level, started_at: datetime, random: Random) -> Game:
    game = new_game(player, random.choice(RULES), level, started_at=started_at)
    hands, score = [], Score(game.target)
    for number, state in enumerate(_play(game, random), start=1):
        assert state.result is not None
        hand = new_hand(game, number, state.deal, score.points)
        vars(hand).update(result_columns(state.result), finished_at=started_at + number * HAND_TIME)
        hands.append((hand, state))
        score = score.after(state.result.winner, state.result.points)
    game.played_at = game.finished_at = started_at + len(hands) * HAND_TIME
    game.stage, game.hand_number, game.winner = Game.Stage.GAME_OVER, len(hands), score.winner
    vars(game).update(score_columns(score))
    game.seats[Seat.FIRST].hand_shown = len(hands)
    _store(game, hands)
    return game


def _play(game: Game, random: Random) -> Iterator[HandState]:
    score, dealer = Score(game.target), random.choice(list(Seat))
    while score.winner is None:
        start = HandState.start(Deal.shuffled(random, dealer), game.rules)
        state = play_out(start, (YOUR_LEVEL, Level(game.level)), score.points)
        assert state.result is not None
        yield state
        score = score.after(state.result.winner, state.result.points)
        dealer = next_dealer(dealer, state.result.winner)


@transaction.atomic
def _store(game: Game, hands: list[tuple[Hand, HandState]]) -> None:
    game.save(force_insert=True)
    Hand.objects.bulk_create(hand for hand, _ in hands)
    Move.objects.bulk_create(
        Move(hand=hand, number=number, text=str(move))
        for hand, state in hands
        for number, move in enumerate(state.moves, start=1)
    )

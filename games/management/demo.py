"""Games that the computer really plays from both seats, to fill a database."""

from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from engine.deal import Deal
from engine.game import Score, next_dealer
from engine.hand import HandState
from engine.loretta import Level
from engine.rules import Rules
from engine.seats import Seat
from games.models import Game, Player, Stage
from games.table.dealing import AGAINST_LORETTA, new_game, new_hand, solo_chairs, store
from games.table.exhibition import play_out
from games.table.saving import record_result, score_columns
from games.table.sql import add_moves

HAND_TIME = timedelta(minutes=2)
RULES = [Rules()] * 4 + [Rules(oklahoma=True, target=150), Rules(big_gin=True)]
YOUR_LEVEL = Level.STANDARD


def add_game(player: Player, level: Level, started_at: datetime, random: Random) -> Game:
    """Plays a whole game, and stores it as if it had been played at the table."""
    rules, chairs = random.choice(RULES), solo_chairs(player, level)
    states, score = _play(rules, level, random)
    ended_at = started_at + len(states) * HAND_TIME
    times = {"started_at": started_at, "played_at": ended_at, "finished_at": ended_at}
    result = {"hand_number": len(states), "winner": score.winner, **score_columns(score)}
    game = new_game(AGAINST_LORETTA, chairs, rules, **times, **result)
    game.solo.stage, game.solo.hand_shown = Stage.GAME_OVER, len(states)
    _store(game, states)
    return game


def _play(rules: Rules, level: Level, random: Random) -> tuple[list[HandState], Score]:
    states, score, dealer = [], Score(rules.target), random.choice(list(Seat))
    while score.winner is None:
        start = HandState.start(Deal.shuffled(random, dealer), rules)
        states.append(state := play_out(start, (YOUR_LEVEL, level), score.points))
        assert state.result is not None
        score = score.after(state.result.winner, state.result.points)
        dealer = next_dealer(dealer, state.result.winner)
    return states, score


@transaction.atomic
def _store(game: Game, states: list[HandState]) -> None:
    hands, score = [], Score(game.target)
    for number, state in enumerate(states, start=1):
        assert state.result is not None
        hands.append(hand := new_hand(game, number, state.deal, score.points))
        record_result(hand, state.result)
        hand.finished_at = game.started_at + number * HAND_TIME
        score = score.after(state.result.winner, state.result.points)
    store(game, hands)
    for hand, state in zip(hands, states, strict=True):
        add_moves(hand, list(map(str, state.moves)), 1)

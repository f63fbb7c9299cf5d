"""Matches of mirrored games: each is played twice, with the players in each other's chairs."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import cast

from engine.deal import Deal
from engine.errors import GinError
from engine.game import Score, next_dealer
from engine.hand import HandState, Result
from engine.lab.players import seated
from engine.lab.protocol import Player
from engine.lab.standing import ArenaStanding
from engine.rules import Rules
from engine.seats import Seat

# Only players who never knock need anything like this many.
MAX_HANDS = 500


@dataclass(frozen=True, slots=True)
class Match:
    first: str
    second: str
    pairs: int
    seed: int
    rules: Rules
    timeout: float
    """The seconds an outside program has for each answer."""


def play_hand(
    hand: HandState, players: tuple[Player, Player], scores: tuple[int, int]
) -> HandState:
    while hand.result is None:
        seat = hand.table.turn
        hand = hand.play(players[seat](hand.view(seat, scores)))
    return hand


def play_game(
    players: tuple[Player, Player], rules: Rules, seed: str, dealer: Seat
) -> tuple[Seat, list[Result]]:
    """The winner, and each hand's result. The seed fixes the cards that each chair gets."""
    score, results = Score(rules.target), []
    for number in range(MAX_HANDS):
        start = HandState.start(Deal.from_seed(f"{seed} {number}", dealer), rules)
        result = cast(Result, play_hand(start, players, score.points).result)
        results.append(result)
        score, dealer = (
            score.after(result.winner, result.points),
            next_dealer(dealer, result.winner),
        )
        if score.winner is not None:
            return score.winner, results
    raise GinError(f"A game was still undecided after {MAX_HANDS} hands.")


def play_pair(first: Player, second: Player, rules: Rules, seed: int, pair: int) -> ArenaStanding:
    standing, wins = ArenaStanding(), 0
    for seat, players in zip(Seat, ((first, second), (second, first)), strict=True):
        winner, results = play_game(players, rules, f"arena {seed} {pair}", Seat(pair % 2))
        wins += winner is seat
        for result in results:
            standing.record(result, seat)
    standing.pairs[wins] = 1
    return standing


def play_match(match: Match, jobs: int) -> Generator[ArenaStanding, None, None]:
    """Each pair's standing as it is finished. Their sum does not depend on `jobs`."""
    jobs = min(jobs, match.pairs)
    yield from _play_share(match, 0, 1) if jobs == 1 else _play_in_workers(match, jobs)


def _play_share(match: Match, job: int, jobs: int) -> Iterator[ArenaStanding]:
    with (
        seated(match.first, match.timeout) as first,
        seated(match.second, match.timeout) as second,
    ):
        for pair in range(job, match.pairs, jobs):
            yield play_pair(first, second, match.rules, match.seed, pair)


def _play_in_workers(match: Match, jobs: int) -> Iterator[ArenaStanding]:
    context, workers, lines = multiprocessing.get_context("spawn"), [], []
    try:
        for job in range(jobs):
            line, far_end = context.Pipe(duplex=False)
            with far_end:
                worker = context.Process(target=_work, args=(match, job, jobs, far_end))
                worker.start()
            workers.append(worker)
            lines.append(line)
        yield from _gather(lines)
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()


def _gather(lines: list[Connection]) -> Iterator[ArenaStanding]:
    while lines:
        for line in cast(list[Connection], wait(lines)):
            try:
                news = line.recv()
            except EOFError:
                raise GinError("One of the arena's processes died.") from None
            if isinstance(news, GinError):
                raise news
            if news is None:
                lines.remove(line)
            else:
                yield news


def _work(match: Match, job: int, jobs: int, line: Connection) -> None:
    """Sends each pair's standing and then None, or else the error that ended the match."""
    # The parent ends its workers, who must unwind so that their outside programs end too.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        for standing in _play_share(match, job, jobs):
            line.send(standing)
        last = None
    except GinError as error:
        last = error
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    line.send(last)

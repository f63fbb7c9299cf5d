"""Finds shipped puzzles of a kind, and answers them as the page's form does."""

from engine.coach.review import judge
from engine.hand import HandState
from engine.moves import PASS
from engine.puzzles import shipped
from engine.seats import Seat
from games.learn.puzzles.services import count_retry


def first(theme, answer=None):
    return next(
        puzzle
        for puzzle in shipped().values()
        if puzzle.theme == theme and answer in (None, puzzle.answers[0].kind)
    )


def address(puzzle):
    return f"/puzzles/{puzzle.number}/"


def solve(visitor, puzzle):
    return visitor.post(address(puzzle), move=str(puzzle.answers[0]))


def miss(visitor, puzzle):
    return visitor.post(address(puzzle), move=str(puzzle.lure))


def asked_by(page):
    return shipped()[int(page.select_one("#play")["action"].split("/")[2])]


def retry_the_first_move(hand):
    view = HandState.start(hand.deal, hand.game.rules).view(Seat.FIRST)
    count_retry(hand.game.solo.player, hand, judge(view, PASS), "0")

from games.models.daily import Attempt, Board, Day, PendingRebuild, Standing
from games.models.limits import Allowance
from games.models.play import Game, Hand, Move, Share
from games.models.players import Player, User

__all__ = [
    "Allowance",
    "Attempt",
    "Board",
    "Day",
    "Game",
    "Hand",
    "Move",
    "PendingRebuild",
    "Player",
    "Share",
    "Standing",
    "User",
]

from games.models.daily import Attempt, Board, Day, PendingRebuild, Standing
from games.models.limits import Allowance
from games.models.play import Game, Hand, Move, Share
from games.models.players import Player, User
from games.models.receipts import Receipt
from games.models.review import Review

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
    "Receipt",
    "Review",
    "Share",
    "Standing",
    "User",
]

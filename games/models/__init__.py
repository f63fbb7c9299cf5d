from games.models.chairs import Chair
from games.models.contests import Attempt, Board, Contest, Standing
from games.models.daily import Day, PendingRebuild
from games.models.friends import Invitation, Reminder
from games.models.game import Game
from games.models.learn import Go
from games.models.limits import Allowance
from games.models.play import Hand, Move, Share
from games.models.players import Player, User
from games.models.ratings import Rating, RatingChange, Rung
from games.models.receipts import Receipt
from games.models.review import Review

__all__ = [
    "Allowance",
    "Attempt",
    "Board",
    "Chair",
    "Contest",
    "Day",
    "Game",
    "Go",
    "Hand",
    "Invitation",
    "Move",
    "PendingRebuild",
    "Player",
    "Rating",
    "RatingChange",
    "Receipt",
    "Reminder",
    "Review",
    "Rung",
    "Share",
    "Standing",
    "User",
]

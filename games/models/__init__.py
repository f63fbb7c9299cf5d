from games.models.chairs import Chair
from games.models.clubs import Club, Event, Membership, OldLink, Period, Removal
from games.models.contests import Attempt, Board, Contest, Standing
from games.models.daily import Day, PendingRebuild
from games.models.exports import Export, ExportPart
from games.models.friends import Invitation, Reminder
from games.models.game import Game
from games.models.learn import Go
from games.models.limits import Allowance
from games.models.play import Hand, Move, Share
from games.models.players import Player, User
from games.models.puzzles import Difficulty, FirstTry, Retry
from games.models.ratings import Rating, RatingChange, Rung
from games.models.receipts import Receipt
from games.models.review import Review

__all__ = [
    "Allowance",
    "Attempt",
    "Board",
    "Chair",
    "Club",
    "Contest",
    "Day",
    "Difficulty",
    "Event",
    "Export",
    "ExportPart",
    "FirstTry",
    "Game",
    "Go",
    "Hand",
    "Invitation",
    "Membership",
    "Move",
    "OldLink",
    "PendingRebuild",
    "Period",
    "Player",
    "Rating",
    "RatingChange",
    "Receipt",
    "Reminder",
    "Removal",
    "Retry",
    "Review",
    "Rung",
    "Share",
    "Standing",
    "User",
]

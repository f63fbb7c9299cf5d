from games.models.chairs import Chair, Stage
from games.models.clubs import Club, Event, Membership, OldLink, Period, Removal
from games.models.contests import Attempt, Board, BoardKind, Contest, Standing
from games.models.daily import Day
from games.models.exports import Export, ExportPart
from games.models.friends import Invitation, Reminder
from games.models.game import Game
from games.models.idempotency import IdempotencyKey
from games.models.learn import LessonAttempt
from games.models.limits import Allowance
from games.models.play import Hand, Share, StoredMove
from games.models.players import Player, User
from games.models.puzzles import Difficulty, FirstTry, Retry
from games.models.ratings import Rating, RatingBucket, RatingChange
from games.models.review import Review

__all__ = [
    "Allowance",
    "Attempt",
    "Board",
    "BoardKind",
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
    "Hand",
    "IdempotencyKey",
    "Invitation",
    "LessonAttempt",
    "Membership",
    "OldLink",
    "Period",
    "Player",
    "Rating",
    "RatingBucket",
    "RatingChange",
    "Reminder",
    "Removal",
    "Retry",
    "Review",
    "Share",
    "Stage",
    "Standing",
    "StoredMove",
    "User",
]

"""Every table of the site."""

from games.models.chairs import Chair, Stage
from games.models.clubs import Club, Event, Membership, OldLink, Period, Removal
from games.models.contests import Attempt, Board, BoardKind, Contest, Standing
from games.models.daily import Day
from games.models.exports import Export, ExportPart
from games.models.friends import Invitation
from games.models.game import Game
from games.models.idempotency import IdempotencyKey
from games.models.learn import LessonAttempt
from games.models.limits import Allowance
from games.models.moderation import Block, Report
from games.models.notices import MailWish, Notice, PushSubscription, Topic
from games.models.pages import PageText
from games.models.play import Hand, Share, StoredMove
from games.models.players import FormerName, GuestLink, Player, User
from games.models.puzzles import Difficulty, FirstTry, Retry
from games.models.ratings import Rating, RatingBucket, RatingChange
from games.models.review import Review
from games.models.tournaments import Announcement, Entrant, Pairing, Tournament

__all__ = [
    "Allowance",
    "Announcement",
    "Attempt",
    "Block",
    "Board",
    "BoardKind",
    "Chair",
    "Club",
    "Contest",
    "Day",
    "Difficulty",
    "Entrant",
    "Event",
    "Export",
    "ExportPart",
    "FirstTry",
    "FormerName",
    "Game",
    "GuestLink",
    "Hand",
    "IdempotencyKey",
    "Invitation",
    "LessonAttempt",
    "MailWish",
    "Membership",
    "Notice",
    "OldLink",
    "PageText",
    "Pairing",
    "Period",
    "Player",
    "PushSubscription",
    "Rating",
    "RatingBucket",
    "RatingChange",
    "Removal",
    "Report",
    "Retry",
    "Review",
    "Share",
    "Stage",
    "Standing",
    "StoredMove",
    "Topic",
    "Tournament",
    "User",
]

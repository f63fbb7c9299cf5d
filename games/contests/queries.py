from django.db.models import Exists, OuterRef, QuerySet

from engine.errors import IllegalError
from games.contests.ranking import joined
from games.models import Attempt, Board, Contest, Hand, Standing


def entrants(contest: Contest) -> QuerySet[Attempt]:
    """The attempts that have a rank, or will if they are finished in time."""
    return Attempt.objects.filter(contest=contest.id, hidden=False, withdrawn_at=None)


def ranked_margins(contest: Contest) -> dict[int, list[int]]:
    """Each ranked player's margins, hand by hand. A deleted account's went with it."""
    return dict(entrants(contest).filter(ranked=True).values_list("player", "margins"))


def field_with(attempt: Attempt) -> Board:
    """The contest's board with a ranked attempt in it, whether or not it has been ranked since."""
    # One statement, so that a rebuild cannot come between the board and the player's row.
    own = Standing.objects.filter(board=OuterRef("pk"), player=attempt.player_id)
    board = Board.objects.filter(contest=attempt.contest_id).annotate(has_it=Exists(own)).first()
    return board if board and board.has_it else joined(board or Board(), attempt.margins)


def public_hands(contest: Contest) -> QuerySet[Hand]:
    """The ranked field's play."""
    return hands_in_time(contest).filter(game__attempt__ranked=True)


def hands_in_time(contest: Contest) -> QuerySet[Hand]:
    """Every hand finished before the close. They show the cards, and so stay hidden until then."""
    if not contest.is_over:
        raise IllegalError("Other players’ hands can be watched once play has closed.")
    played = Hand.objects.filter(game__attempt__in=entrants(contest))
    return played.filter(finished_at__lt=contest.closes_at)

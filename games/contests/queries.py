from django.db.models import Exists, OuterRef, QuerySet

from engine.errors import IllegalError
from games.contests.ranking import joined
from games.models import Attempt, Board, Contest, Hand, Standing


def field_with(attempt: Attempt) -> Board:
    """The contest's board with a ranked attempt in it, whether or not it has been ranked since."""
    # One statement, so that a rebuild cannot come between the board and the player's row.
    own = Standing.objects.filter(board=OuterRef("pk"), player=attempt.player_id)
    board = Board.objects.filter(contest=attempt.contest_id).annotate(has_it=Exists(own)).first()
    return board if board and board.has_it else joined(board or Board(), attempt.margins)


def public_hands(contest: Contest) -> QuerySet[Hand]:
    """The field's play, which shows the cards, and so stays closed while the contest is open."""
    if contest.is_open:
        raise IllegalError("Other players’ hands can be watched once play has closed.")
    field = Attempt.objects.filter(contest=contest.id, ranked=True, hidden=False)
    return Hand.objects.filter(game__attempt__in=field)

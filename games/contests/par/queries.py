from games.contests.par.marks import ParMark, marks
from games.models import Contest, Game


def contest_of(game: Game) -> Contest | None:
    """Whose hands a game is played on, as an attempt or as practice on a past day."""
    which = {"day__date": game.day} if game.day else {"attempts__game": game}
    return Contest.objects.filter(**which).first()


def marks_of(game: Game, par: list[int]) -> list[ParMark]:
    return marks((hand.solo_margin for hand in game.hands.order_by("number")), par)

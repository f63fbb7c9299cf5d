from games.models import Contest, Game
from games.par.marks import Mark, marks


def contest_of(game: Game) -> Contest | None:
    """Whose hands a game is played on, as an attempt or as practice on a past day."""
    which = {"day__date": game.day} if game.day else {"attempts__game": game}
    return Contest.objects.filter(**which).first()


def marks_of(game: Game, par: list[int]) -> list[Mark]:
    return marks((hand.margin for hand in game.hands.order_by("number")), par)

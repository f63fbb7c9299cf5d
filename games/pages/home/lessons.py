from games.learn.lessons.course import course
from games.learn.lessons.queries import interrupted_go
from games.models import Player
from games.pages.home.rows import RowGroup, WaitingRow


def lesson_left(player: Player) -> RowGroup:
    go = interrupted_go(player)
    if go is None:
        return RowGroup([])
    title, address = course()[go.lesson].title, go.game.get_absolute_url()
    return RowGroup(
        [WaitingRow("lesson", title, "Loretta has kept your place", address, "Carry on")]
    )

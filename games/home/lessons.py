from games.home.rows import Group, Row
from games.learn.course import course
from games.learn.queries import interrupted_go
from games.models import Player


def lesson_left(player: Player) -> Group:
    go = interrupted_go(player)
    if go is None:
        return Group([])
    title, address = course()[go.lesson].title, go.game.get_absolute_url()
    return Group([Row("lesson", title, "Loretta has kept your place", address, "Carry on")])

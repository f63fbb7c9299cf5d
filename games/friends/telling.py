"""The notices of a game between people. Each replaces the last, since all have it as subject."""

from games.models import Chair, Game, Topic
from games.models.game import Pace, Stop
from games.people.notices.sending import notify, withdraw


def tell(chair: Chair, topic: Topic, text: str) -> None:
    """Tells a seat something of its game. `{who}` is the other seat."""
    game = chair.game
    is_urgent = game.pace == Pace.LIVE and not game.finished_at
    address = game.get_absolute_url()
    notify(chair.player_id, topic, game.pk, text, address, sender=chair.other, is_urgent=is_urgent)


def tell_of_turn(game: Game) -> None:
    assert game.awaits is not None
    awaited = game.seats[game.awaits]
    text = "Your turn against {who}" if game.turn_began else "The hand against {who} is over"
    tell(awaited, Topic.TURN, text)
    withdraw(awaited.other.player_id, game.pk)


def tell_of_call(game: Game) -> None:
    assert game.awaits is not None
    tell(game.seats[game.awaits], Topic.TIME, "{who} has called time: you have 30 seconds to move")


def tell_of_end(game: Game) -> None:
    for chair in game.seats:
        tell(chair, Topic.END, _ending_for(chair))


def _ending_for(chair: Chair) -> str:
    game = chair.game
    if game.stopped == Stop.DESERTED:
        return "You and {who} both stayed away, so both lose"
    if game.stopped == Stop.DECIDED:
        return "The organiser has stopped your game against {who}"
    if game.has_no_result:
        return "Your game against {who} has ended, with no result"
    if game.was_cut_short and chair.won:
        return f"{{who}} {'resigned' if game.resigned else 'ran out of time'}, and you won"
    return f"You {'won' if chair.won else 'lost'} your game against {{who}}"

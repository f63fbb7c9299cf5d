"""Her remark for the table as it stands. It reads only what drawing the table has read already."""

from collections.abc import Iterable

from engine.hand import Result
from engine.seats import Seat
from engine.showdown import Outcome
from engine.table import Table
from games.models import Chair, Game, Hand
from games.table.game_kind import kind_of
from games.table.remarks import moments
from games.table.remarks.lines import Remark, remark_on

# During play she speaks in only one hand of this many, so as not to chatter.
HANDS_APART = 4


def speaks_to(you: Chair) -> bool:
    """Whether she sits opposite, and neither the player nor the kind of game silences her."""
    settings = you.player.settings if you.player else {}
    is_silenced = settings.get("remarks") == "off" or settings.get("classic") == "on"
    return bool(you.other.level) and not is_silenced and kind_of(you.game).has_remarks


def during_play(game: Game, table: Table) -> Remark:
    number = game.hand_number
    if number == 1 and _is_first_decision(table, game.first_step):
        return remark_on(
            "greeting" if kind_of(game).to_target else "greeting-for-fixed-hands", game.pk
        )
    if moment := moments.in_play(table):
        # Earlier hands are not read during play, so the hand's number says which line is next.
        turn, wait = divmod(number + game.pk.int % HANDS_APART, HANDS_APART)
        return remark_on(moment, game.pk, None if wait else turn)
    return Remark()


def _is_first_decision(table: Table, first_step: int) -> bool:
    return all(event.seat is Seat.SECOND for event in table.history[first_step:])


def after_hand(game: Game, counted: Iterable[Hand]) -> Remark:
    *earlier, moment = moments.of_hands(_results(counted), to_target=kind_of(game).to_target)
    return remark_on(moment, game.pk, earlier.count(moment))


def after_game(game: Game, counted: Iterable[Hand]) -> Remark:
    if game.resigned:
        moment = "you-resigned"
    elif game.winner is None:
        moment = moments.of_fixed_hands(game.solo.margin)
    else:
        moment = moments.of_game(_results(counted), Seat(game.winner))
    return remark_on(moment, game.pk)


def _results(hands: Iterable[Hand]) -> list[Result]:
    return [Result(Outcome(hand.outcome), hand.winning_seat, hand.points) for hand in hands]

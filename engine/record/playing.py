"""Plays the moves found in a text, with the rules to say which of them were only talk.

Draws and discards alternate, so a single move cannot go missing unnoticed. A doubtful phrase is
therefore talk if the moves on either side of it fit together. Any other is refused.
"""

from itertools import takewhile

from engine.errors import GinError, IllegalError, UnreadableError, quoted
from engine.hand import HandState
from engine.moves import PASS, STOCK, TAKE, Move
from engine.record.written import Certainty, Written


def play_written(hand: HandState, found: list[Written]) -> HandState:
    doubts: list[Written] = []
    draws: dict[Move, Written] = {}
    for index, written in enumerate(found):
        # A discard shows that the doubtful draw before it was meant.
        needs_a_draw = hand.table.draws and written.move and written.move.card
        draw = next(iter(draws.values())) if needs_a_draw and len(draws) == 1 else None
        ready = _play(hand, draw) if draw else hand
        if _is_move(ready, written):
            doubts = [doubt for doubt in doubts if doubt is not draw]
            if doubts and not (_is_talk(hand, doubts) and _is_legal(ready, written)):
                raise _unclear(hand, doubts[0])
            hand, doubts, draws = _play(ready, written), [], {}
            if hand.result:
                _check_nothing_follows(hand, written, found[index + 1 :])
                return hand
            continue
        if _is_doubt(hand, written):
            doubts.append(written)
        if written.move and written.move in _draws(hand) and _is_legal(hand, written):
            draws[written.move] = written
    if doubts:
        raise _unclear(hand, doubts[0])
    return hand


def _is_move(hand: HandState, written: Written) -> bool:
    is_likely = written.certainty is Certainty.LIKELY
    return written.certainty is Certainty.SURE or (is_likely and _is_legal(hand, written))


def _is_doubt(hand: HandState, written: Written) -> bool:
    move = written.move
    if written.certainty is Certainty.FAINT:
        return bool(move and move.card) and _is_legal(hand, written)
    if written.certainty is Certainty.DOUBTFUL and move and not written.is_listed:
        # "You threw the KH too soon" is about a move that has been read.
        return move.card not in hand.table.pile if move.card else _could_come_next(hand, written)
    return True


def _is_talk(hand: HandState, doubts: list[Written]) -> bool:
    """Whether doubtful phrases are only talk: not if a whole turn could be hiding there."""
    doubt, *others = doubts
    could_be_a_pass = PASS in hand.table.draws and doubt.move in (None, PASS)
    return not (others or could_be_a_pass or _could_end_the_turn(hand, doubt))


def _could_come_next(hand: HandState, written: Written) -> bool:
    return _is_legal(hand, written) or _could_end_the_turn(hand, written)


def _could_end_the_turn(hand: HandState, written: Written) -> bool:
    return any(_is_legal(hand.play(draw), written) for draw in _draws(hand))


def _draws(hand: HandState) -> list[Move]:
    return [draw for draw in hand.table.draws if draw in (STOCK, TAKE)]


def _check_nothing_follows(hand: HandState, last: Written, rest: list[Written]) -> None:
    """Refuses a list of moves that goes on after the hand's end. Chat may follow it."""
    surplus = list(takewhile(lambda extra: extra.move and extra.certainty is Certainty.SURE, rest))
    if not surplus:
        return
    made = set(hand.moves)
    is_new = any(extra.move and extra.move.card and extra.move not in made for extra in surplus)
    if surplus[0].is_listed or (is_new and len(surplus) > 1 and surplus[0].line <= last.line + 1):
        _play(hand, surplus[0])


def _is_legal(hand: HandState, written: Written) -> bool:
    try:
        _after(hand, written)
    except GinError:
        return False
    return True


def _play(hand: HandState, written: Written) -> HandState:
    try:
        return _after(hand, written)
    except GinError as error:
        raise type(error)(f"{_place(hand, written)}: {error}") from None


def _after(hand: HandState, written: Written) -> HandState:
    after, seat = hand.play(written.move or Move.parse(written.text)), hand.table.turn
    drawn = after.cards[seat] - hand.cards[seat]
    if written.drawn and written.drawn not in drawn:
        raise IllegalError(f"The card drawn there is {drawn}.")
    return after


def _unclear(hand: HandState, written: Written) -> GinError:
    if written.move is None or written.certainty is Certainty.LIKELY:
        _play(hand, written)
    return UnreadableError(
        f"{_place(hand, written)}: This could be a move or a remark. "
        'Write it plainly, as in "stock, discard KH", or take it out.'
    )


def _place(hand: HandState, written: Written) -> str:
    return f"Line {written.line}: Move {len(hand.table.history) + 1}, {quoted(written.text)}"

"""The face-up card against a blind draw."""

from collections.abc import Iterator
from dataclasses import replace

from engine.arranging import arrange
from engine.cards import Card, Cards
from engine.coach.reasons.contrast import Argument, Contrast
from engine.coach.reasons.prospects import blind_average, counts_after
from engine.coach.voice import any_of, counted, listed, live_cards
from engine.loretta.conduct import may_take
from engine.loretta.outs import count_after_taking, gin_outs, meld_makers, melding, outs_for
from engine.melds import deadwood, deadwood_after_each, is_set
from engine.moves import TAKE
from engine.rules import DEAD_STOCK
from engine.table import Phase
from engine.view import SeatView

TEMPTING_GAIN = 7
# A lead over the blind draw of no more than this does not pay for showing a card.
SLIGHT_LEAD = 3


def for_taking(contrast: Contrast) -> Argument:
    view, voice, card = contrast.view, contrast.voice, contrast.view.table.pile[-1]
    before, after = _counts(view)
    if after == 0:
        return Argument([f"the {card.label} gives {voice.player} gin"])
    if meld := _meld_joined(view, card):
        does = "makes a set with" if is_set(meld) else "makes a run with"
        does = "joins" if meld.minus(card) in contrast.shown.melds else does
        cuts = f", and {_cuts(contrast)}" if after < before else ""
        return Argument(
            [f"the {card.label} {does} {voice.players} {listed(meld.minus(card))}{cuts}"]
        )
    is_upcard = view.table.phase is Phase.UPCARD
    rule = "takes only cards that meld" if is_upcard else "says to draw blind"
    return Argument(_without_a_meld(contrast, card), doubt=f"the guide {rule}")


def for_leaving(contrast: Contrast) -> Argument:
    view, table, card = contrast.view, contrast.view.table, contrast.view.table.pile[-1]
    if TAKE not in table.draws:
        return Argument(
            [f"the {card.label} was passed twice, so the draw must come from the stock"]
        )
    if not may_take(view):
        return Argument([f"the last {table.pile_draws} draws came from the pile: time to move on"])
    if _counts(view)[1] == 0:
        return Argument(())
    against = _against_a_free_card if _pass_draws_nothing(view) else _against_taking
    doubt = _temptation(contrast, card)
    return Argument(against(contrast, card), doubt, fine_points=_fine_points(contrast, card))


def _without_a_meld(contrast: Contrast, card: Card) -> Iterator[str]:
    view, it = contrast.view, f"the {card.label}"
    if _pass_draws_nothing(view):
        it = f"a pass draws nothing, and {it}"
    merits = [_lowers_the_count(contrast), _adds_outs(contrast, card)]
    before, after = _counts(view)
    if after > view.table.knock_limit and before - after < TEMPTING_GAIN:
        merits.reverse()
    for merit in filter(None, merits):
        yield f"{it} {merit}"
        it = "it also"
    if view.table.phase is Phase.UPCARD and not _pass_draws_nothing(view):
        yield f"after a pass, {contrast.voice.opponent} could take it as an extra turn"
    if view.table.stock_size == DEAD_STOCK + 1:
        yield "a draw from the stock would be the last of the hand"


def _lowers_the_count(contrast: Contrast) -> str:
    view = contrast.view
    before, after = _counts(view)
    if after <= view.table.knock_limit < before or (_pass_draws_nothing(view) and after < before):
        return _cuts(contrast)
    if after < (blind := blind_average(view.cards, view.unseen)):
        return f"leaves a count of {after}, against {blind} for an average draw"
    return ""


def _adds_outs(contrast: Contrast, card: Card) -> str:
    view = contrast.view
    if len(outs := _gin_outs_with(view, card)) > len(gin_outs(view.cards, view.unseen)):
        return f"leaves {any_of(outs)} to give gin"
    if outs := _new_outs(view, card):
        return f"adds {counted(len(outs), 'out')}: {any_of(outs)} would meld it"
    return ""


def _against_taking(contrast: Contrast, card: Card) -> Iterator[str]:
    view, voice, live = contrast.view, contrast.voice, contrast.view.unseen
    before, after = _counts(view)
    it = "it"
    if outs := gin_outs(view.cards, live):
        yield f"the {card.label} would not give {voice.player} gin, while {any_of(outs)} would"
    elif not _melds(view, card) and (outs := melding(view.cards, live)):
        yield _no_meld(view, card, any_of(outs))
    else:
        it = f"the {card.label}"
    if after >= before:
        if lower := sum(count < before for count in counts_after(view.cards, live)):
            yield f"{it} would not lower {voice.players} count, while {live_cards(lower)} would"
    elif (blind := blind_average(view.cards, live)) < after:
        yield f"{it} leaves a count of {after}, against {blind} for an average draw"


def _no_meld(view: SeatView, card: Card, others: str) -> str:
    if card in meld_makers(view.cards):
        return f"the {card.label} melds only by breaking a meld, while {others} would fit cleanly"
    if _new_outs(view, card):
        return f"the {card.label} would only start a meld, while {others} would make one"
    return f"the {card.label} makes no meld, while {others} would"


def _against_a_free_card(contrast: Contrast, card: Card) -> Iterator[str]:
    view, voice = contrast.view, contrast.voice
    before, after = _counts(view)
    if after > before:
        yield f"the {card.label} would raise {voice.players} count from {before} to {after}"
    elif card not in meld_makers(view.cards):
        yield f"the {card.label} makes no meld, and {voice.opponent} would see it taken"


def _fine_points(contrast: Contrast, card: Card) -> Iterator[str]:
    view = contrast.view
    yield _price_of_room(view, card)
    before, after = _counts(view)
    other, instead = "an average draw", blind_average(view.cards, view.unseen)
    if _pass_draws_nothing(view):
        other, instead = "a pass", before
    if 0 <= (lead := instead - after) <= SLIGHT_LEAD:
        saves = f"only {counted(lead, 'point')}" if lead else "nothing"
        seen = f"{contrast.voice.opponent} would see it taken"
        yield f"the {card.label} saves {saves} over {other}, and {seen}"


def _price_of_room(view: SeatView, card: Card) -> str:
    counts = deadwood_after_each(view.cards.plus(card))
    lowest = count_after_taking(view.cards, card)
    throws = [other for other in view.cards if counts[other] == lowest]
    throw = min(throws, key=lambda other: len(outs_for(other, view.cards, view.unseen)))
    outs = outs_for(throw, view.cards, view.unseen)
    if not outs:
        return ""
    return f"making room means throwing the {throw.label}, which {any_of(outs)} would meld"


def _temptation(contrast: Contrast, card: Card) -> str:
    before, after = _counts(contrast.view)
    if _melds(contrast.view, card):
        return "the guide says to take a card that melds"
    if after <= contrast.view.table.knock_limit < before:
        return f"a knock with {after} is tempting"
    gain = before - after
    return f"shedding {gain} points is tempting" if gain >= TEMPTING_GAIN else ""


def _pass_draws_nothing(view: SeatView) -> bool:
    """Whether this is the dealer's pass, after which the other player draws."""
    return view.table.phase is Phase.UPCARD and view.seat is view.table.dealer


def _new_outs(view: SeatView, card: Card) -> Cards:
    return outs_for(card, view.cards.plus(card), view.unseen) - melding(view.cards, view.unseen)


def _counts(view: SeatView) -> tuple[int, int]:
    """Gives the count now, and after taking the face-up card."""
    return deadwood(view.cards), count_after_taking(view.cards, view.table.pile[-1])


def _cuts(contrast: Contrast) -> str:
    before, after = _counts(contrast.view)
    if after <= contrast.view.table.knock_limit < before:
        return f"lets {contrast.voice.player} knock with {after}"
    return f"cuts {contrast.voice.players} count from {before} to {after}"


def _melds(view: SeatView, card: Card) -> bool:
    return bool(melding(view.cards, Cards.of([card])))


def _meld_joined(view: SeatView, card: Card) -> Cards:
    """The meld that the table will show it in."""
    taken = replace(view, table=view.table.after(TAKE), cards=view.cards.plus(card))
    return next((meld for meld in arrange(taken).melds if card in meld), Cards())


def _gin_outs_with(view: SeatView, card: Card) -> Cards:
    hands = (view.cards.plus(card).minus(other) for other in view.cards)
    return max((gin_outs(kept, view.unseen) for kept in hands), key=len)

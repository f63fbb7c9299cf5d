"""One discard against another. The advice is to `throw` one card, and so to `keep` the other."""

from collections.abc import Callable

from engine.arranging import arrange
from engine.cards import Card, Cards
from engine.coach.danger import pickups_fed, will_draw_again
from engine.coach.reasons import outs, safety
from engine.coach.reasons.contrast import Argument, Contrast
from engine.coach.voice import listed, throwing_leaves
from engine.melds import Arrangement, best_arrangement, deadwood
from engine.rules import DEAD_STOCK

# A difference in count smaller than this is not the point, if there is anything else to say.
TELLING_COUNT = 4
# With no more than this in the stock, a high card has had its chance.
LATE_STOCK = 16
HIGH_CARD = 8

Check = Callable[[Contrast, Card, Card], str]

_FINE_POINTS: list[Check] = [
    outs.for_a_knock,
    outs.by_their_worth,
    safety.read_from_her_play,
    outs.two_draws_away,
    safety.costlier_gift,
]


def for_throwing(contrast: Contrast, throw: Card, keep: Card) -> Argument:
    if contrast.view.table.stock_size <= DEAD_STOCK:
        return Argument(["the stock is spent, so any discard ends the hand"])
    fine_points = _FINE_POINTS if will_draw_again(contrast.view) else [safety.read_from_her_play]
    return Argument(
        facts=(check(contrast, throw, keep) for check in _checks(contrast, throw, keep)),
        doubt=_doubt(contrast, throw, keep),
        comfort=_melds_left(contrast, throw) or safety.comfort(contrast, throw, keep),
        fine_points=(check(contrast, throw, keep) for check in fine_points),
    )


def _checks(contrast: Contrast, throw: Card, keep: Card) -> list[Check]:
    """Lists the comparisons of two discards, the most telling first."""
    if not will_draw_again(contrast.view):
        return [safety.feeding, _in_a_meld, safety.safer, _count]
    first: list[Check] = [_in_a_meld, outs.for_gin, safety.feeding, outs.for_each_card]
    if _saving(contrast, throw, keep) >= TELLING_COUNT:
        return [*first, _count, outs.for_any_meld, safety.safer]
    return [*first, safety.safer, _count, outs.for_any_meld]


def _doubt(contrast: Contrast, throw: Card, keep: Card) -> str:
    view = contrast.view
    if throw not in contrast.shown.loose and not _melds_left(contrast, throw):
        return "the guide says to keep a meld"
    if warning := safety.warning(contrast, throw, keep):
        return warning
    is_idle = keep in contrast.shown.loose and not outs.seeming(contrast, keep)
    if is_idle and keep.value >= max(HIGH_CARD, throw.value + 2) and not pickups_fed(view, keep):
        return "the guide says high cards go first"
    return ""


def _melds_left(contrast: Contrast, throw: Card) -> str:
    """For a card from a gold bar: the meld that stands without it, or that takes its place."""
    if not (rest := _meld_mates(contrast.shown, throw)):
        return ""
    if not deadwood(rest):
        return f"the {listed(rest)} are still a meld"
    melds = best_arrangement(contrast.view.cards.minus(throw)).melds
    other = next((meld for meld in melds if meld & rest and meld & contrast.shown.loose), None)
    return f"the {listed(other)} make a meld instead" if other else ""


def _in_a_meld(contrast: Contrast, throw: Card, keep: Card) -> str:
    if _saving(contrast, throw, keep) <= 0 or throw not in contrast.shown.loose:
        return ""
    if rest := _meld_mates(contrast.shown, keep):
        return f"the {keep.label} is in a meld with {contrast.voice.players} {listed(rest)}"
    # In the player's own order, the cards of a meld may lie apart.
    if (rest := _meld_mates(arrange(contrast.view), keep)) and throw not in rest:
        return f"the {keep.label} makes a meld with {contrast.voice.players} {listed(rest)}"
    return ""


def _count(contrast: Contrast, throw: Card, keep: Card) -> str:
    view, saving = contrast.view, _saving(contrast, throw, keep)
    if saving <= 0:
        return ""
    count, both = deadwood(view.cards.minus(throw)), Cards.of([throw, keep])
    are_loose = not both - contrast.shown.loose and saving == throw.value - keep.value
    if are_loose and not any(outs.seeming(contrast, card) for card in both):
        return (
            f"neither the {throw.label} nor the {keep.label} is one draw from a meld, "
            f"and the {throw.label} costs {saving} more"
        )
    stock_size = view.table.stock_size
    clock = f"with the stock down to {stock_size}, " if stock_size <= LATE_STOCK else ""
    return clock + throwing_leaves(throw, f"a count of {count}", keep, count + saving)


def _saving(contrast: Contrast, throw: Card, keep: Card) -> int:
    cards = contrast.view.cards
    return deadwood(cards.minus(keep)) - deadwood(cards.minus(throw))


def _meld_mates(arrangement: Arrangement, card: Card) -> Cards:
    return next((meld.minus(card) for meld in arrangement.melds if card in meld), Cards())

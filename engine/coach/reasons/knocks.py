"""Knocking against playing on. A knock puts a card `down`; playing on must `throw` one."""

from collections.abc import Iterator

from engine.cards import ALL_CARDS, Card, Cards
from engine.coach.danger import (
    EARLY_TURNS,
    her_possible_pairs,
    her_turns,
    pickups_fed,
    will_draw_again,
)
from engine.coach.reasons.contrast import Argument, Contrast
from engine.coach.reasons.prospects import counts_after
from engine.coach.voice import any_of, counted
from engine.coach.waiting import KnockSign, knock_sign
from engine.loretta.conduct import OUTS_TO_WAIT, STOCK_TO_WAIT, worth_waiting
from engine.loretta.outs import gin_outs, meld_makers
from engine.melds import best_arrangement, deadwood
from engine.rules import BIG_GIN_BONUS, DEAD_STOCK, GIN_BONUS
from engine.view import SeatView

SAFE_COUNT = 3
# The guide's warning: a knock with this much or more, after this many pickups.
RISKY_COUNT, RISKY_PICKUPS = 8, 2
# By `_exposure`. Against Expert, about one knock in four is undercut at 17, and one in ten at 12.
UNDERCUT_LOOMS, UNDERCUT_UNLIKELY = 17, 12
_RULE_WAITS = "the rule says wait"
_SIGNS = {
    KnockSign.FEEDS: "and a risky discard",
    KnockSign.EARLY: "this early",
    KnockSign.WIDE_OPEN: "and a wide-open discard",
}


def for_big_gin(contrast: Contrast) -> Argument:
    cards, extra = f"all eleven of {contrast.voice.players} cards", BIG_GIN_BONUS - GIN_BONUS
    return Argument([f"{cards} are in melds, and big gin scores {extra} more than gin"])


def for_knocking(contrast: Contrast, down: Card, throw: Card) -> Argument:
    view, count = contrast.view, _count(contrast.view, down)
    if count == 0:
        return _gin(contrast, down)
    if worth_waiting(view.cards.minus(throw), view.unseen, view.table.stock_size):
        return Argument(_against_the_rule(contrast, count, throw), _RULE_WAITS)
    doubt = "the guide warns of an undercut" if _is_risky(view, count) else ""
    # At a count that she may undercut, her progress cuts both ways.
    return Argument(_against_waiting(contrast, count, throw), doubt, fine_points=[_race(contrast)])


def for_playing_on(contrast: Contrast, throw: Card, down: Card) -> Argument:
    view, count = contrast.view, _count(contrast.view, down)
    kept, stock_size = view.cards.minus(throw), view.table.stock_size
    could_knock = f"{contrast.voice.player} could knock with {count}"
    if worth_waiting(kept, view.unseen, stock_size):
        outs = any_of(gin_outs(kept, view.unseen))
        wait = f"{outs} would give gin, and a stock of {stock_size} leaves time to wait"
        if not (sign := knock_sign(view, throw)):
            return Argument([wait, _undercut(contrast, count)], could_knock)
        pays = f"with only {OUTS_TO_WAIT} outs {_SIGNS[sign]}, a knock may pay"
        if contrast.by_the_rule:
            return Argument([f"{_RULE_WAITS} for {outs}"], comfort=f"but {pays} better")
        return Argument([f"here {wait}", _undercut(contrast, count)], pays)
    doubt = could_knock if _is_risky(view, count) else f"the guide would knock with {count}"
    return Argument(_against_knocking(contrast, count, kept), doubt)


def for_this_knock(contrast: Contrast, down: Card, other: Card) -> Argument:
    view = contrast.view
    count, higher = _count(view, down), _count(view, other)
    if count == 0 < higher:
        return _gin(contrast, down)
    lower = f"with the {down.label} face down, the knock is {count} instead of {higher}"
    fewer, more = len(_layoffs(view, down)), len(_layoffs(view, other))
    closed = (
        f"with the {down.label} face down, {contrast.voice.opponent} has "
        f"{counted(fewer, 'possible layoff')} instead of {more}"
    )
    return Argument([lower if count < higher else "", closed if count and fewer < more else ""])


def _gin(contrast: Contrast, down: Card) -> Argument:
    has_gin = f"{contrast.voice.player_has} gin"
    return Argument([f"{has_gin}: without the {down.label}, all ten cards are in melds"])


def _against_the_rule(contrast: Contrast, count: int, throw: Card) -> list[str]:
    """The rule's exception that holds, or an admission that none does, and then any other facts."""
    others = list(_against_waiting(contrast, count, throw))
    match knock_sign(contrast.view, throw):
        case KnockSign.FEEDS:
            facts = [_feeds(contrast, throw)]
        case KnockSign.EARLY:
            facts = [_caught_early(contrast), _ways_to_meld(contrast, throw)]
        case KnockSign.WIDE_OPEN:
            facts = [_ways_to_meld(contrast, throw)]
        case None:
            return ["here it is a matter of judgement: none of its exceptions applies", *others]
    first, *rest = dict.fromkeys([*facts, *others])
    return [f"here there are only {OUTS_TO_WAIT} outs, and {first}", *rest]


def _against_waiting(contrast: Contrast, count: int, throw: Card) -> Iterator[str]:
    view = contrast.view
    yield _nothing_to_wait_for(contrast, throw)
    yield _feeds(contrast, throw)
    if _exposure(view, count) >= UNDERCUT_LOOMS:
        return
    yield _caught_early(contrast) if her_turns(view) <= EARLY_TURNS else _race(contrast)
    if count <= SAFE_COUNT and _exposure(view, count) <= UNDERCUT_UNLIKELY:
        yield f"a knock with {count} is hard to undercut"


def _feeds(contrast: Contrast, throw: Card) -> str:
    view, she = contrast.view, contrast.voice.opponent
    if view.table.stock_size > DEAD_STOCK and (fed := pickups_fed(view, throw)):
        near = contrast.recall(fed, "a card near it")
        return f"the {throw.label} is risky to throw: {she} picked up {near}"
    return ""


def _caught_early(contrast: Contrast) -> str:
    turns = her_turns(contrast.view)
    when = f"after only {counted(turns, 'turn')}" if turns else "this early"
    return f"{when}, {contrast.voice.opponent} is likely to be caught with a high count"


def _ways_to_meld(contrast: Contrast, throw: Card) -> str:
    ways = len(her_possible_pairs(contrast.view, throw))
    return f"{contrast.voice.opponent} could meld the {throw.label} in {ways} ways"


def _race(contrast: Contrast) -> str:
    if not will_draw_again(contrast.view):
        return ""
    return f"after {_her_progress(contrast.view)}, {contrast.voice.opponent} may go out first"


def _nothing_to_wait_for(contrast: Contrast, throw: Card) -> str:
    view, stock_size = contrast.view, contrast.view.table.stock_size
    if stock_size <= DEAD_STOCK:
        return "the stock is spent, so a discard would end the hand with no score"
    if not will_draw_again(view):
        return f"with {stock_size} cards in the stock, the hand may die before another turn"
    kept = view.cards.minus(throw)
    outs = gin_outs(kept, view.unseen)
    if len(outs) >= OUTS_TO_WAIT:
        is_thin = stock_size < STOCK_TO_WAIT
        return f"a stock of {stock_size} is too thin to wait for gin" if is_thin else ""
    if deadwood(kept) > view.table.knock_limit and not outs:
        return f"throwing the {throw.label} gives up the knock, for a count of {deadwood(kept)}"
    gone = contrast.with_gone(gin_outs(kept, ALL_CARDS - view.cards - view.unseen))
    if outs:
        return f"{gone}only {any_of(outs)} would give gin: too few outs to wait for"
    return f"{gone}no single draw would give gin, so waiting has little to gain"


def _against_knocking(contrast: Contrast, count: int, kept: Cards) -> Iterator[str]:
    view, voice, live = contrast.view, contrast.voice, contrast.view.unseen
    yield _undercut(contrast, count)
    if not will_draw_again(view):
        return
    lower = sum(after < count for after in counts_after(kept, live))
    if count > SAFE_COUNT and 4 * lower >= len(live):
        yield f"of the {len(live)} unseen cards, {lower} would bring the count below {count}"
    if deadwood(kept) <= min(SAFE_COUNT, view.table.knock_limit // 2):
        low = f"{voice.players} count of {deadwood(kept)}"
        yield f"if {voice.opponent} knocks, {low} will probably undercut it"
    if outs := gin_outs(kept, live):
        yield f"{any_of(outs)} would give gin, which earns {GIN_BONUS} more and cannot be undercut"


def _undercut(contrast: Contrast, count: int) -> str:
    view, she = contrast.view, contrast.voice.opponent
    if _exposure(view, count) < UNDERCUT_LOOMS:
        return ""
    return f"after {_her_progress(view)}, {she} may well undercut {contrast.voice.player}"


def _exposure(view: SeatView, count: int) -> int:
    """Gives a figure that rises with the chance that a knock is undercut."""
    return count + her_turns(view) + 2 * len(view.opponent_known)


def _is_risky(view: SeatView, count: int) -> bool:
    return count >= RISKY_COUNT and len(view.opponent_known) >= RISKY_PICKUPS


def _her_progress(view: SeatView) -> str:
    turns, pickups = counted(her_turns(view), "turn"), len(view.opponent_known)
    return f"{turns} and {counted(pickups, 'pickup')}" if pickups else turns


def _layoffs(view: SeatView, down: Card) -> Cards:
    """The cards that she may hold and could add to the melds laid down."""
    fitting = Cards()
    for meld in best_arrangement(view.cards.minus(down)).melds:
        fitting |= meld_makers(meld)
    return fitting & (view.unseen | view.opponent_known)


def _count(view: SeatView, gone: Card) -> int:
    return deadwood(view.cards.minus(gone))

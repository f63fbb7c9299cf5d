"""Which of two discards the opponent is less likely to want."""

from math import prod

from engine.cards import Card, Cards
from engine.coach.danger import (
    EARLY_TURNS,
    her_possible_pairs,
    her_turns,
    pickups_fed,
    pickups_near,
    shunned_like,
)
from engine.coach.reasons.contrast import Contrast
from engine.coach.voice import counted
from engine.moves import Kind

# The chance that she can meld a card must be this many times the other's, and this much more.
LIKELIER_BY, LEAST_EXTRA_RISK = 1.25, 0.04
TELLING_GIFT = 4


def feeding(contrast: Contrast, throw: Card, keep: Card) -> str:
    view, she = contrast.view, contrast.voice.opponent
    if (sure := _sure_pair(contrast, keep)) and not _sure_pair(contrast, throw):
        pair = contrast.recall(sure, "two cards")
        return f"{she} picked up {pair} that the {keep.label} would meld with"
    if (fed := pickups_fed(view, keep)) and not pickups_fed(view, throw):
        return (
            f"the {keep.label} is risky: {she} picked up {contrast.recall(fed, 'a card near it')}"
        )
    return ""


def safer(contrast: Contrast, throw: Card, keep: Card) -> str:
    view, she = contrast.view, contrast.voice.opponent
    fewer, ways = (len(her_possible_pairs(view, card)) for card in (throw, keep))
    is_settled = feeding(contrast, throw, keep) or warning(contrast, throw, keep)
    if is_settled or not ways or _sure_pair(contrast, throw):
        return ""
    if not fewer:
        return f"the {throw.label} is safe: {she} cannot meld it, but might meld the {keep.label}"
    sign, rival_sign = shunned_like(view, throw), shunned_like(view, keep)
    if sign and sign.card and not rival_sign and not pickups_fed(view, throw):
        did = "threw" if sign.kind is Kind.DISCARD else "passed"
        like = contrast.recall(Cards.of([sign.card]), "a card like it")
        return f"the {throw.label} looks safer than the {keep.label}: {she} {did} {like}"
    if fewer >= ways:
        return ""
    few = counted(fewer, "way")
    return f"the {throw.label} is safer: {she} could meld it in {few}, the {keep.label} in {ways}"


def read_from_her_play(contrast: Contrast, throw: Card, keep: Card) -> str:
    """The evaluator's guess at her hand, for when no one card shows the difference."""
    # Imported here, so that importing Hint needs no numba.
    from engine.loretta.evaluator import beliefs

    view, she = contrast.view, contrast.voice.opponent
    held = beliefs(view)
    less, more = (
        1 - prod(1 - prod(held.get(c, 1) for c in pair) for pair in her_possible_pairs(view, card))
        for card in (throw, keep)
    )
    if more < LIKELIER_BY * less or more - less < LEAST_EXTRA_RISK:
        return ""
    return f"on the play so far, {she} is likelier to want the {keep.label} than the {throw.label}"


def costlier_gift(contrast: Contrast, throw: Card, keep: Card) -> str:
    """Says that a high card, early on, may meld two more that she would be caught with."""
    view, she = contrast.view, contrast.voice.opponent
    less, more = (
        max((pair.value for pair in her_possible_pairs(view, card)), default=0)
        for card in (throw, keep)
    )
    if her_turns(view) > EARLY_TURNS or not 0 < less <= more - TELLING_GIFT:
        return ""
    return (
        f"{she} could shed {more} points by melding the {keep.label}, "
        f"against {less} for the {throw.label}"
    )


def warning(contrast: Contrast, throw: Card, keep: Card) -> str:
    """Admits that the advice may feed her, when the alternative would not."""
    fed = pickups_fed(contrast.view, throw)
    if not fed or pickups_fed(contrast.view, keep):
        return ""
    return f"the guide says to beware {_pickup(contrast, fed)}"


def comfort(contrast: Contrast, throw: Card, keep: Card) -> str:
    """Clears advice that only looks like feeding her, or where both cards would."""
    view = contrast.view
    if pickups_fed(view, throw):
        return f"{contrast.voice.opponent} has pickups near both" if pickups_fed(view, keep) else ""
    near = pickups_near(view, throw)
    return f"the {throw.label} can no longer meld with {_pickup(contrast, near)}" if near else ""


def _pickup(contrast: Contrast, cards: Cards) -> str:
    return f"{contrast.recall(cards, 'what')} {contrast.voice.opponent} took"


def _sure_pair(contrast: Contrast, card: Card) -> Cards:
    known = contrast.view.opponent_known
    return next((p for p in her_possible_pairs(contrast.view, card) if not p - known), Cards())

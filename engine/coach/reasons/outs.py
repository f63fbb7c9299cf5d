"""Which of two discards leaves more to draw to. Each fact is empty unless it favours `throw`."""

from engine.cards import ALL_CARDS, Card, Cards
from engine.coach.reasons.contrast import Contrast
from engine.coach.reasons.prospects import blind_average, counts_after
from engine.coach.voice import any_of, counted, throwing_leaves
from engine.loretta.outs import gin_outs, melding, outs_for, partners_among
from engine.melds import deadwood


def for_gin(contrast: Contrast, throw: Card, keep: Card) -> str:
    view = contrast.view
    outs, fewer = (gin_outs(view.cards.minus(gone), view.unseen) for gone in (throw, keep))
    if len(outs) <= len(fewer):
        return ""
    few = f"only {len(fewer)}" if fewer else "none"
    return (
        f"without the {throw.label}, {any_of(outs)} would give gin; "
        f"without the {keep.label}, {few} would"
    )


def for_each_card(contrast: Contrast, throw: Card, keep: Card) -> str:
    cards, live, loose = contrast.view.cards, contrast.view.unseen, contrast.shown.loose
    outs, fewer = outs_for(keep, cards.minus(throw), live), seeming(contrast, throw)
    more, less = _for_the_hand(contrast, throw, keep)
    if len(outs) <= len(fewer) or more < less or throw not in loose or keep not in loose:
        return ""
    gone = contrast.with_gone(outs_for(throw, cards, ALL_CARDS - cards - live))
    few = f"only {any_of(fewer)}" if fewer else "no draw"
    return (
        f"{gone}{few} would meld the {throw.label}, "
        f"while {any_of(outs)} would meld the {keep.label}"
    )


def for_any_meld(contrast: Contrast, throw: Card, keep: Card) -> str:
    more, less = _for_the_hand(contrast, throw, keep)
    if more <= less or keep not in contrast.shown.loose or for_each_card(contrast, throw, keep):
        return ""
    return throwing_leaves(throw, f"{counted(more, 'out')} for a meld", keep, less)


def for_a_knock(contrast: Contrast, throw: Card, keep: Card) -> str:
    view, limit = contrast.view, contrast.view.table.knock_limit
    more, less = (
        sum(count <= limit for count in counts_after(view.cards.minus(gone), view.unseen))
        for gone in (throw, keep)
    )
    if more <= less or deadwood(view.cards.minus(throw)) <= limit:
        return ""
    return throwing_leaves(throw, f"{counted(more, 'out')} for a knock", keep, less)


def by_their_worth(contrast: Contrast, throw: Card, keep: Card) -> str:
    """Compares the points that the outs would meld, where they are no more in number."""
    view = contrast.view
    lower, higher = (blind_average(view.cards.minus(gone), view.unseen) for gone in (throw, keep))
    if lower >= higher:
        return ""
    return throwing_leaves(throw, f"a count of about {lower} after the next draw", keep, higher)


def two_draws_away(contrast: Contrast, throw: Card, keep: Card) -> str:
    loose = contrast.shown.loose
    less, more = (len(partners_among(card, loose | contrast.view.unseen)) for card in (throw, keep))
    if more <= less or throw not in loose or keep not in loose:
        return ""
    melds = counted(more, "possible meld")
    return f"the {keep.label} has {melds} left, against {less or 'none'} for the {throw.label}"


def seeming(contrast: Contrast, card: Card) -> Cards:
    """Its outs, and any card that would meld it with another that is shown loose."""
    view, loose = contrast.view, contrast.shown.loose
    outs = outs_for(card, view.cards, view.unseen)
    for pair in partners_among(card, loose | view.unseen):
        if pair & loose:
            outs |= pair & view.unseen
    return outs


def _for_the_hand(contrast: Contrast, throw: Card, keep: Card) -> list[int]:
    view = contrast.view
    return [len(melding(view.cards.minus(gone), view.unseen)) for gone in (throw, keep)]

"""What speaks for discarding `best` instead of `card`."""

from collections.abc import Iterator

from engine.cards import Card, Cards
from engine.coach.review.faults import her_possible_pairs, meld_broken, pickups_fed, will_draw_again
from engine.coach.review.master import beliefs, percent
from engine.coach.voice import listed, live_cards
from engine.loretta.outs import gin_outs, partners
from engine.melds import best_arrangement, deadwood
from engine.view import SeatView

# A difference in count smaller than this is not the point, if there is anything else to say.
TELLING_COUNT = 4


def discard_facts(view: SeatView, card: Card, best: Card) -> Iterator[str]:
    """The most telling first."""
    first = [_broken_meld, _feeding, _gin_outs]
    then = [_lost_outs, _dead_cards, _safety, _prospects]
    saved = deadwood(view.cards.minus(card)) - deadwood(view.cards.minus(best))
    if not will_draw_again(view):
        checks = [_feeding, _safety, _broken_meld, _count]
    elif saved >= TELLING_COUNT:
        checks = [*first, _count, *then]
    else:
        checks = [*first, *then, _count]
    return filter(None, (check(view, card, best) for check in checks))


def _broken_meld(view: SeatView, card: Card, best: Card) -> str:
    meld = meld_broken(view, card)
    if meld and not meld_broken(view, best):
        return f"the {card.label} is in a meld with your {listed(meld)}"
    return ""


def _feeding(view: SeatView, card: Card, best: Card) -> str:
    fed = pickups_fed(view, card)
    if not fed or pickups_fed(view, best):
        return ""
    pairs = [pair for pair in her_possible_pairs(view, card) if pair & fed]
    if certain := next((pair for pair in pairs if not pair - fed), None):
        return f"she picked up the {listed(certain)}, so the {card.label} makes a meld for her"
    chances = beliefs(view)
    likeliest = max(pairs, key=lambda pair: sum(chances[other] for other in pair - fed))
    (shown,), (hidden,) = likeliest & fed, likeliest - fed
    return (
        f"she picked up the {shown.label}, so the {card.label} makes a meld for her if she holds "
        f"the {hidden.label}, and Master puts that at {percent(chances[hidden])}%"
    )


def _gin_outs(view: SeatView, card: Card, best: Card) -> str:
    yours, better = (gin_outs(view.cards.minus(gone), view.unseen) for gone in (card, best))
    if len(better) <= len(yours):
        return ""
    return (
        f"without the {best.label}, the {listed(better, 'or')} would give you gin; "
        f"without the {card.label}, {live_cards(len(yours))} would"
    )


def _count(view: SeatView, card: Card, best: Card) -> str:
    count, lower = (deadwood(view.cards.minus(gone)) for gone in (card, best))
    if lower >= count:
        return ""
    return f"throwing the {best.label} leaves your count at {lower} instead of {count}"


def _lost_outs(view: SeatView, card: Card, best: Card) -> str:
    outs = _outs(view, card, without=best)
    if len(outs) <= len(_outs(view, best, without=card)):
        return ""
    live = "is still live" if len(outs) == 1 else "are still live"
    return f"the {card.label} is worth keeping: the {listed(outs)} {live}, and would meld it"


def _dead_cards(view: SeatView, card: Card, best: Card) -> str:
    wanted = _wanted(view, best, without=card)
    dead = wanted - view.unseen - view.cards
    if not dead or len(dead) < len(wanted & view.unseen):
        return ""
    gone = "is dead" if len(dead) == 1 else "are dead"
    return f"the {best.label} has poor prospects: the {listed(dead)} would meld it, but {gone}"


def _safety(view: SeatView, card: Card, best: Card) -> str:
    ways, fewer = (len(her_possible_pairs(view, thrown)) for thrown in (card, best))
    if fewer >= ways:
        return ""
    if not fewer:
        return f"the {best.label} is safer: no two cards that she could hold make a meld with it"
    return (
        f"the {best.label} is safer: she has {fewer} possible way{'s' * (fewer > 1)} "
        f"to meld it, against {ways} for the {card.label}"
    )


def _prospects(view: SeatView, card: Card, best: Card) -> str:
    loose = _loose(view, without=card)
    if best not in loose or len(loose) == 1 or _outs(view, best, without=card):
        return ""
    return f"no single draw would meld the {best.label} with another loose card"


def _outs(view: SeatView, card: Card, without: Card) -> Cards:
    return _wanted(view, card, without) & view.unseen


def _wanted(view: SeatView, card: Card, without: Card) -> Cards:
    """The cards that would meld `card` with another loose card, once `without` has gone."""
    loose, wanted = _loose(view, without), Cards()
    for pair in partners(card) if card in loose else ():
        if pair & loose:
            wanted |= pair - loose
    return wanted


def _loose(view: SeatView, without: Card) -> Cards:
    return best_arrangement(view.cards.minus(without)).loose

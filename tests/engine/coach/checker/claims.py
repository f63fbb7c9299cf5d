"""Everything that a reason may say, and what must hold for it to be said.

`<a>` and `<b>` are the scene's two cards, and `<it>` is `<a>` or a pronoun for it. `<cards>` and
`<n>` are passed on. `<some>` is cards that are named or only counted, and `<past>` is cards from
the pile, which Play from memory leaves unnamed: both are passed on as a `Some`.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import ALL_CARDS, Cards
from engine.loretta.evaluator import beliefs
from engine.melds import best_arrangements, deadwood, is_set
from engine.moves import TAKE, Kind
from tests.engine.coach.checker.scene import Scene, is_meld, pairs_within

KNOCK, DISCARD = Kind.KNOCK, Kind.DISCARD


class Some(NamedTuple):
    named: Cards | None
    number: int | None

    def are(self, cards: Cards) -> bool:
        return bool(cards) and self.named in (None, cards) and self.number in (None, len(cards))

    def are_among(self, cards: Cards) -> bool:
        return bool(cards) and not (self.named or Cards()) - cards


def _take(s: Scene) -> int:
    return s.sided(Kind.TAKE)


def _pass_draws_nothing(s: Scene) -> bool:
    return [event.kind for event in s.table.history] == [Kind.PASS]


def _joins(s: Scene, rest: Cards) -> bool:
    return is_meld(s.a, *rest) and not rest - s.cards


def _saved(s: Scene) -> int:
    return deadwood(s.without_b) - deadwood(s.without_a)


def _knock_outs(s: Scene, kept: Cards) -> int:
    return sum(count <= s.limit for count in s.next_counts(kept))


def _could_join(s: Scene) -> tuple[int, int]:
    a, b = (len(pairs_within(card, s.shown.loose | s.live)) for card in (s.a, s.b))
    return a, b


def _likelier(s: Scene) -> float:
    """How many more melds she is expected to have for `b` than for `a`."""
    held = beliefs(s.view)
    a, b = (
        sum(held.get(one, 1) * held.get(two, 1) for one, two in s.her_ways(card))
        for card in (s.a, s.b)
    )
    return b - a


def _her_progress(s: Scene, turns: int, pickups: int | None) -> bool:
    return (turns, pickups or 0) == (s.her_turns, len(s.hers))


def _waits_for(s: Scene) -> Cards:
    return s.gin_outs(s.move_of(DISCARD))


def _gin_outs_taking(s: Scene, outs: Some) -> bool:
    return any(outs.are(s.gin_outs(s.cards.plus(s.a).minus(card))) for card in s.cards)


def _gone(s: Scene, dead: Cards) -> bool:
    if s.advised.kind is KNOCK:
        return dead == s.gin_outs(s.without_b, s.pile)
    return dead == s.outs(s.a, s.cards, s.pile)


# Each gives whether it is true, and then how far it favours the advice over the alternative.
Fact = Callable[..., tuple[bool, float]]

DRAWS: dict[str, Fact] = {
    "<it> gives you gin": lambda s: (s.after == 0, _take(s)),
    "<it> (makes a set with|makes a run with|joins) your <cards>"
    "(?:, and cuts your count from <n> to <n>|, and lets you knock with <n>)?": (
        lambda s, does, rest, before, after, knock: (
            _joins(s, rest)
            and (rest in s.shown.melds if does == "joins" else is_set(rest) == ("set" in does))
            and (before, after) in ((None, None), (s.before, s.after))
            and (knock is None or knock == s.after <= s.limit),
            _take(s),
        )
    ),
    "<it> lets you knock with <n>": lambda s, count: (
        count == s.after <= s.limit < s.before,
        _take(s),
    ),
    "<it> cuts your count from <n> to <n>": lambda s, before, after: (
        (before, after) == (s.before, s.after) and _pass_draws_nothing(s),
        _take(s) * (before - after),
    ),
    "<it> leaves a count of <n>, against <n> for an average draw": (
        lambda s, after, blind: (
            (after, blind) == (s.after, s.average(s.cards)),
            _take(s) * (blind - after),
        )
    ),
    "<it> leaves <some> to give gin": lambda s, outs: (
        _gin_outs_taking(s, outs),
        _take(s) * (outs.number - len(s.gin_outs(s.cards))),
    ),
    "<it> adds <n> outs?: <some> would meld it": lambda s, number, outs: (
        outs.are(s.new_outs()) and number == outs.number,
        _take(s),
    ),
    "after a pass, she could take it as an extra turn": lambda s: (not s.table.history, _take(s)),
    "a draw from the stock would be the last of the hand": lambda s: (s.stock == 3, _take(s)),
    "<it> would not give you gin, while <some> would": lambda s, outs: (
        s.after > 0 and outs.are(s.gin_outs(s.cards)),
        -_take(s),
    ),
    "<it> makes no meld, while <some> would": lambda s, outs: (
        not pairs_within(s.a, s.cards) and outs.are(s.meld_outs(s.cards)),
        -_take(s),
    ),
    "<it> would only start a meld, while <some> would make one": lambda s, outs: (
        bool(s.new_outs()) and not pairs_within(s.a, s.cards) and outs.are(s.meld_outs(s.cards)),
        -_take(s),
    ),
    "<it> melds only by breaking a meld, while <some> would fit cleanly": lambda s, outs: (
        bool(pairs_within(s.a, s.cards))
        and deadwood(s.cards.plus(s.a)) > s.before
        and outs.are(s.meld_outs(s.cards)),
        -_take(s),
    ),
    "<it> would not lower your count, while <some> would": lambda s, lower: (
        s.after >= s.before and lower.number == sum(n < s.before for n in s.next_counts(s.cards)),
        -_take(s),
    ),
    "<it> saves (?:only )?<n>(?: points?)? over (a pass|an average draw), and she would see it "
    "taken": lambda s, lead, other: (
        (other == "a pass") == _pass_draws_nothing(s)
        and lead == (s.before if other == "a pass" else s.average(s.cards)) - s.after,
        -_take(s) * (4 - lead),
    ),
    "<it> would raise your count from <n> to <n>": lambda s, before, after: (
        (before, after) == (s.before, s.after),
        _take(s) * (before - after),
    ),
    "<it> makes no meld, and she would see it taken": lambda s: (
        not pairs_within(s.a, s.cards),
        -_take(s),
    ),
    "making room means throwing the <cards>, which <some> would meld": lambda s, one, outs: (
        deadwood(s.cards.plus(s.a) - one) == s.after and outs.are(s.outs(*one, s.cards)),
        -_take(s),
    ),
}

DISCARDS: dict[str, Fact] = {
    "the <b> is in a meld with your <cards>": lambda s, rest: (
        rest.plus(s.b) in s.shown.melds,
        s.a in s.shown.loose and _saved(s),
    ),
    "the <b> makes a meld with your <cards>": lambda s, rest: (
        is_meld(s.b, *rest) and not rest - s.without_a,
        _saved(s),
    ),
    "without the <a>, <some> would give gin; without the <b>, (?:only )?<n> would": (
        lambda s, outs, fewer: (
            outs.are(s.gin_outs(s.without_a)) and fewer == len(s.gin_outs(s.without_b)),
            outs.number - fewer,
        )
    ),
    "(?:no draw|only <some>) would meld the <a>, while <some> would meld the <b>": (
        lambda s, fewer, outs: (
            (fewer.are(s.outs_on_show(s.a)) if fewer else not s.outs_on_show(s.a))
            and outs.are(s.outs(s.b, s.without_a))
            and s.a in s.shown.loose
            and s.b in s.shown.loose,
            outs.number - (fewer.number if fewer else 0),
        )
    ),
    "neither the <a> nor the <b> is one draw from a meld, and the <a> costs <n> more": (
        lambda s, more: (
            all(card in s.shown.loose and not s.outs_on_show(card) for card in (s.a, s.b))
            and more == s.a.value - s.b.value,
            _saved(s),
        )
    ),
    "throwing the <a> leaves a count of <n>, against <n> for the <b>": lambda s, count, other: (
        (count, other) == (deadwood(s.without_a), deadwood(s.without_b)),
        other - count,
    ),
    "throwing the <a> leaves <n> outs? for a meld, against <n> for the <b>": lambda s, a, b: (
        (a, b) == (len(s.meld_outs(s.without_a)), len(s.meld_outs(s.without_b))),
        a - b,
    ),
    "throwing the <a> leaves <n> outs? for a knock, against <n> for the <b>": (
        lambda s, outs, other: (
            (outs, other) == (_knock_outs(s, s.without_a), _knock_outs(s, s.without_b)),
            outs - other,
        )
    ),
    "throwing the <a> leaves a count of about <n> after the next draw, against <n> for the <b>": (
        lambda s, count, other: (
            (count, other) == (s.average(s.without_a), s.average(s.without_b)),
            other - count,
        )
    ),
    "the <b> has <n> possible melds? left, against <n> for the <a>": lambda s, more, less: (
        (less, more) == _could_join(s),
        more - less,
    ),
    "she picked up <past> that the <b> would meld with": lambda s, pair: (
        any(pair.are(held) for held in pairs_within(s.b, s.hers)),
        not pairs_within(s.a, s.hers),
    ),
    "the <b> is risky: she picked up <past>": lambda s, fed: (fed.are(s.fed(s.b)), not s.fed(s.a)),
    "the <a> is safe: she cannot meld it, but might meld the <b>": lambda s: (
        not s.her_ways(s.a),
        len(s.her_ways(s.b)),
    ),
    "the <a> looks safer than the <b>: she (threw|passed) <past>": lambda s, how, like: (
        like.are_among(s.shunned(s.a, how)) and bool(s.her_ways(s.b)),
        (not s.shunned(s.b)) - 2 * bool(s.fed(s.a)),
    ),
    "the <a> is safer: she could meld it in <n> ways?, the <b> in <n>": lambda s, fewer, ways: (
        (fewer, ways) == (len(s.her_ways(s.a)), len(s.her_ways(s.b))),
        ways - fewer,
    ),
    "she could shed <n> points by melding the <b>, against <n> for the <a>": lambda s, more, less: (
        [more, less] == [max(pair.value for pair in s.her_ways(card)) for card in (s.b, s.a)],
        more - less,
    ),
    "on the play so far, she is likelier to want the <b> than the <a>": lambda s: (
        bool(s.her_ways(s.b)),
        _likelier(s),
    ),
}

KNOCKS: dict[str, Fact] = {
    "all eleven of your cards are in melds, and big gin scores 11 more than gin": lambda s: (
        s.before == 0 and s.table.rules.big_gin,
        s.sided(Kind.BIG_GIN),
    ),
    "you have gin: without the <a>, all ten cards are in melds": lambda s: (
        deadwood(s.without_a) == 0 and s.advised.kind is KNOCK,
        s.other.kind is DISCARD or _saved(s),
    ),
    "the stock is spent, so a discard would end the hand with no score": lambda s: (
        s.stock == 2,
        s.sided(KNOCK),
    ),
    "with 3 cards in the stock, the hand may die before another turn": lambda s: (
        s.stock == 3,
        s.sided(KNOCK),
    ),
    "a stock of <n> is too thin to wait for gin": lambda s, size: (
        size == s.stock,
        s.sided(KNOCK) * (12 - size),
    ),
    "throwing the <b> gives up the knock, for a count of <n>": lambda s, count: (
        count == deadwood(s.without_b) > s.limit,
        s.sided(KNOCK),
    ),
    "only <some> would give gin: too few outs to wait for": lambda s, outs: (
        outs.are(_waits_for(s)),
        s.sided(KNOCK) * (3 - outs.number),
    ),
    "no single draw would give gin, so waiting has little to gain": lambda s: (
        not _waits_for(s),
        s.sided(KNOCK),
    ),
    "the <b> is risky to throw: she picked up <past>": lambda s, fed: (
        fed.are(s.fed(s.b)),
        s.sided(KNOCK),
    ),
    "(?:after only <n> turns?|this early), she is likely to be caught with a high count": (
        lambda s, turns: ((turns or 0) == s.her_turns <= 5, s.sided(KNOCK))
    ),
    "after <n> turns?(?: and <n> pickups?)?, she may go out first": lambda s, turns, pickups: (
        _her_progress(s, turns, pickups) and s.stock > 2,
        s.sided(KNOCK),
    ),
    "she could meld the <b> in <n> ways": lambda s, ways: (
        ways == len(s.her_ways(s.b)),
        s.sided(KNOCK) * (ways - 2),
    ),
    "it is a matter of judgement: none of its exceptions applies": lambda s: (
        s.guide_waits() and not s.exceptions(),
        s.sided(KNOCK),
    ),
    "the rule says wait for <some>": lambda s, outs: (
        s.guide_waits() and outs.are(_waits_for(s)),
        s.sided(DISCARD),
    ),
    "a knock with <n> is hard to undercut": lambda s, count: (
        count == s.knock_count() < 4,
        s.sided(KNOCK),
    ),
    "<some> would give gin, and a stock of <n> leaves time to wait": lambda s, outs, size: (
        outs.are(_waits_for(s)) and size == s.stock,
        s.sided(DISCARD) if s.guide_waits() else -s.sided(DISCARD),
    ),
    "after <n> turns?(?: and <n> pickups?)?, she may well undercut you": (
        lambda s, turns, pickups: (
            _her_progress(s, turns, pickups) and s.knock_count() > 0,
            s.sided(DISCARD) if turns >= 3 else -s.sided(DISCARD),
        )
    ),
    "of the <n> unseen cards, <n> would bring the count below <n>": lambda s, live, lower, count: (
        (live, count) == (len(s.live), s.knock_count())
        and lower == sum(after < count for after in s.next_counts(s.without_a)),
        s.sided(DISCARD),
    ),
    "if she knocks, your count of <n> will probably undercut it": lambda s, count: (
        count == deadwood(s.without_a) and 2 * count <= s.limit,
        s.sided(DISCARD),
    ),
    "<some> would give gin, which earns 20 more and cannot be undercut": lambda s, outs: (
        outs.are(_waits_for(s)) and s.stock > 3,
        s.sided(DISCARD),
    ),
    "with the <a> face down, the knock is <n> instead of <n>": lambda s, count, other: (
        (count, other) == (deadwood(s.without_a), deadwood(s.without_b)),
        other - count,
    ),
    "with the <a> face down, she has <n> possible layoffs? instead of <n>": lambda s, fewer, more: (
        (fewer, more) == (s.layoffs(s.without_a), s.layoffs(s.without_b)),
        more - fewer,
    ),
}

# Where the rules leave nothing to choose, saying so is the reason.
NO_CHOICE: dict[str, Fact] = {
    "<it> was passed twice, so the draw must come from the stock": lambda s: (
        TAKE not in s.view.legal_moves(),
        1,
    ),
    "the last <n> draws came from the pile: time to move on": lambda s, draws: (
        draws == s.table.pile_draws,
        -_take(s),
    ),
    "the stock is spent, so any discard ends the hand": lambda s: (s.stock == 2, 1),
}

FACTS = DRAWS | DISCARDS | KNOCKS | NO_CHOICE

_KNOCK_PAYS = "with only 3 outs (this early|and a [a-z-]+ discard), a knock may pay"

# These open a sentence, and need only be true.
OPENINGS: dict[str, Callable[..., object]] = {
    "the guide (?:says to draw blind|takes only cards that meld), but ": lambda s: (
        s.advised == TAKE and any(s.a in b.loose for b in best_arrangements(s.cards.plus(s.a)))
    ),
    "the guide says to take a card that melds, but ": lambda s: (
        _take(s) < 0 and s.a in s.meld_outs(s.cards, ALL_CARDS - s.cards)
    ),
    "a knock with <n> is tempting, but ": lambda s, count: count == s.after <= s.limit,
    "shedding <n> points is tempting, but ": lambda s, gain: gain == s.before - s.after,
    "a pass draws nothing, and ": _pass_draws_nothing,
    "the guide says to keep a meld, but ": lambda s: s.a not in s.shown.loose,
    "the guide says to beware <past> she took, but ": lambda s, fed: fed.are(s.fed(s.a)),
    "the guide says high cards go first, but ": lambda s: (
        s.b in s.shown.loose and s.b.value > max(s.a.value, 7)
    ),
    "the rule says wait, but here ": lambda s: s.guide_waits(),
    "there are only 3 outs, and ": lambda s: s.exceptions(),
    f"{_KNOCK_PAYS}, but here ": lambda s, sign: sign in s.exceptions(),
    "the guide warns of an undercut, but ": lambda s: s.knock_count() >= 8 and len(s.hers) >= 2,
    "the guide would knock with <n>, but ": lambda s, count: (
        count == s.knock_count() and not s.guide_waits()
    ),
    "you could knock with <n>, but ": lambda s, count: count == s.knock_count() <= s.limit,
    "with the <cards> gone, ": _gone,
    "with the stock down to <n>, ": lambda s, size: size == s.stock,
}

# These are whole sentences that follow a fact, and need only be true.
ASIDES: dict[str, Callable[..., object]] = {
    "the <cards> are still a meld": lambda s, rest: (
        rest.plus(s.a) in s.shown.melds and is_meld(*rest)
    ),
    "the <cards> make a meld instead": lambda s, meld: (
        meld not in s.shown.melds and any(meld in b.melds for b in best_arrangements(s.without_a))
    ),
    f"but {_KNOCK_PAYS} better": lambda s, sign: sign in s.exceptions(),
    "she has pickups near both": lambda s: s.fed(s.a) and s.fed(s.b),
    "the <a> can no longer meld with <past> she took": lambda s, near: (
        near.are(s.near(s.a)) and not s.fed(s.a)
    ),
    "the <cards> is about as good": lambda s, one: not one - s.shown.loose.minus(s.a).minus(s.b),
}

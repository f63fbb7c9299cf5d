"""Reads a lesson's words back into claims, and checks each against the cards.

It shares nothing with the lessons: it has the sentence, the moves, and the rules of the engine.
A card or a number that no claim accounts for is a fault too, so new wording cannot go unchecked.
"""

import re
from dataclasses import dataclass
from itertools import combinations

from engine.cards import ALL_CARDS, Card, Cards
from engine.hand import HandState
from engine.melds import best_arrangement, best_arrangements, deadwood, is_set
from engine.moves import STOCK, TAKE, Kind, Move, discard, knock
from engine.seats import Seat

YOU, HER = Seat.FIRST, Seat.SECOND
NUMBERS = {"no": 0, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SLOTS = {
    "<card>": f"({CARD})",
    "<cards>": f"({CARD}(?:(?:,| and| or)? {CARD})*)",
    "<number>": rf"(\d+|{'|'.join(NUMBERS)})",
}
FIGURE = re.compile(rf"{CARD}|\d+|\b(?:two|three|four|five|six|eleven)\b", re.IGNORECASE)
# Rules and instructions, which hold whatever the cards are.
TIMELESS = [
    "An undercut scores the difference and 10 more",
    "Gin earns 20 extra",
    "for a bonus of 31",
    "A set of four can spare a card",
    "three times",
]


@dataclass(frozen=True)
class Path:
    """Each position at which you moved, with the move, and where they led."""

    decisions: list[tuple[HandState, Move]]
    end: HandState
    scores: tuple[int, int]

    @property
    def at(self):
        """The position that the words are about."""
        return self.decisions[-1][0]

    @property
    def held(self):
        return self.at.cards[YOU]

    @property
    def result(self):
        return self.end.result


def faults_in(words, path):
    faults, unread = [], list(words)
    for pattern, holds in CLAIMS:
        for match in pattern.finditer(words):
            unread[match.start() : match.end()] = " " * len(match[0])
            if not holds(path, *map(_value, match.groups())):
                faults.append(f"untrue: {match[0]}")
    rest = re.sub("|".join(TIMELESS), "", "".join(unread))
    return faults + [f"unchecked: {figure}" for figure in FIGURE.findall(rest)]


def _value(text):
    if cards := re.findall(CARD, text):
        return Card.parse(text) if len(cards) == 1 else Cards.of(map(Card.parse, cards))
    return int(text) if text.isdecimal() else NUMBERS.get(text.lower(), text)


def _each(cards):
    return [cards] if isinstance(cards, Card) else list(cards)


CLAIMS = []


def claim(wording, holds):
    for slot, pattern in SLOTS.items():
        wording = wording.replace(slot, pattern)
    CLAIMS.append((re.compile(wording, re.IGNORECASE), holds))


def count_after_drawing(ten, card):
    return min(deadwood(ten.plus(card).minus(other)) for other in ten)


def outs(ten, among):
    return Cards.of(card for card in among if count_after_drawing(ten, card) == 0)


def unseen(hand):
    known = Cards.of(hand.table.pile) | Cards.of(hand.table.pickups(HER))
    return ALL_CARDS - hand.cards[YOU] - known


def is_melded(card, cards):
    return all(card not in way.loose for way in best_arrangements(cards.plus(card)))


def meld_makers(cards):
    """What would make a meld with these loose cards."""
    return Cards.of(card for card in ALL_CARDS - cards if is_melded(card, cards))


def loose(cards):
    return best_arrangement(cards).loose


def knocks(hand):
    """The result of each legal knock, by its card."""
    legal = hand.view(YOU).legal_moves()
    return {move.card: hand.play(move).result for move in legal if move.kind is Kind.KNOCK}


def best_knock(hand):
    return max(result.points_for(YOU) for result in knocks(hand).values())


def did(hand, seat, kind):
    return [event.card for event in hand.table.history if event[:2] == (seat, kind)]


def seat_of(name):
    return YOU if name.lower() == "you" else HER


def is_knock(path, who, count, others, verb, points):
    result, knocker = path.result, seat_of(who)
    counts = deadwood(path.end.cards[knocker]), result.showdown.defender.count
    is_undercut = counts[0] >= counts[1]
    return (result.knocker, counts, verb != "scored", points) == (
        knocker,
        (count, others),
        is_undercut,
        (abs(count - others) + 10 * is_undercut) * path.end.table.multiplier,
    ) and count > 0


def is_gin(path, who, how, points):
    cards, others = path.end.cards[seat_of(who)], path.end.cards[seat_of(who).other]
    size, bonus = (10, 20) if how == "went gin" else (11, 31)
    scored = (deadwood(others) + bonus) * path.end.table.multiplier
    return (path.result.knocker, len(cards), deadwood(cards), points) == (
        seat_of(who),
        size,
        0,
        scored,
    )


def wins(result, prize):
    return result and result.winner is YOU and (prize != "gin" or result.outcome == "gin")


def passed_up(path, prize, card):
    return any(
        move != knock(card) and wins(knocks(at).get(card), prize) for at, move in path.decisions
    )


def left_a_win(path, card, prize):
    return any(
        move == STOCK
        and at.table.pile[-1] == card
        and any(wins(result, prize) for result in knocks(at.play(TAKE)).values())
        for at, move in path.decisions
    )


def makes(path, card, kind, others):
    meld = others.plus(card)
    is_offered = path.at.table.pile[-1] == card and not others - path.held
    return is_offered and deadwood(meld) == 0 and is_set(meld) == (kind == "set")


def laid_off(path, who, cards):
    shown = Cards.of(layoff.card for layoff in path.result.showdown.layoffs)
    return path.result.knocker is seat_of(who).other and shown == cards


def was_way_to(path, card, kinds):
    rest = loose(path.held)
    lost = meld_makers(rest) - meld_makers(rest.minus(card))
    found = {"set" if maker.rank == card.rank else "run" for maker in lost}
    return found == set(re.findall("run|set", kinds))


def is_left_by_her(path, card):
    history = path.at.table.history
    after = history[history.index((YOU, Kind.DISCARD, card)) + 1]
    return after.kind is Kind.STOCK


def would_cost(at, her_count, points):
    return deadwood(at.cards[HER]) == her_count and best_knock(at) == -points


# How it ended.
claim(
    r"(You|She) knocked with <number> against (?:her|your) <number>, "
    r"and (scored|w\w+ undercut for) <number>",
    is_knock,
)
claim("(You|She) (went gin|laid down big gin), and scored <number>", is_gin)
claim("The hand is dead", lambda p: p.result.winner is None)
claim(
    "The spade doubled that from <number>",
    lambda p, half: p.end.table.upcard.label.endswith("♠") and p.result.points == 2 * half,
)
claim(
    r"She took your <card>\.",
    lambda p, card: p.decisions[-1][1] == discard(card) and did(p.end, HER, Kind.TAKE)[-1] == card,
)
claim("(You|She) laid off the <cards>", laid_off)
claim("Her loose cards came to <number>", lambda p, n: deadwood(p.end.cards[HER]) == n)
claim(
    "Layoffs saved her <number>",
    lambda p, n: deadwood(p.end.cards[HER]) - p.result.showdown.defender.count == n,
)
claim(
    "her whole count and <number> more",
    lambda p, n: p.result.points == deadwood(p.end.cards[HER]) + n,
)
claim("She had no meld yet", lambda p: not best_arrangement(p.end.cards[HER]).melds)
claim("With an ace for the upcard", lambda p: p.end.table.knock_limit == 0)

# What you did, and could have done.
claim("You passed up (gin|a winning knock) with the <card> face down", passed_up)
claim("You left the <card> on the pile, and with it (gin|a winning knock)", left_a_win)
claim(
    "Your ten cards had <number> live outs?, with <number> in the stock",
    lambda p, n, stock: (n, stock) == (len(outs(p.end.cards[YOU], unseen(p.at))), len(p.end.stock)),
)
claim(
    "You left the <cards>, which only might",
    lambda p, cards: cards == Cards.of(at.table.pile[-1] for at, m in p.decisions if m == STOCK),
)
claim(
    "With the <cards> gone",
    lambda p, cards: cards == cards & p.decisions[0][0].cards[YOU] - p.end.cards[YOU],
)
claim("You could have knocked", lambda p: knocks(p.at) and p.decisions[-1][1].kind is Kind.DISCARD)
claim(
    "A plain discard|You were right not to knock", lambda p: p.decisions[-1][1].kind is Kind.DISCARD
)
claim("Knocking was right", lambda p: p.result.knocker is YOU)
claim("and that lets you knock", lambda p: knocks(p.at.play(TAKE)))
claim(
    "With the <card> face down your count is <number>",
    lambda p, card, n: card in knocks(p.at) and deadwood(p.held.minus(card)) == n,
)
claim(
    "with your last picture card face down your count is <number>",
    lambda p, n: [deadwood(p.held.minus(card)) for card in p.held if card.rank > 9] == [n],
)
claim("which scores <number> more", lambda p, n: best_knock(p.at) - p.result.points_for(YOU) == n)
claim(
    "Her count was <number>, so knocking would have cost you <number>",
    lambda p, *figures: would_cost(p.at, *figures),
)
claim(
    "Her count was <number>, so knocking a turn earlier would have cost you <number>",
    lambda p, *figures: would_cost(p.decisions[-3][0], *figures),
)
claim("and the game", lambda p: p.scores[HER] - best_knock(p.at) >= p.at.table.rules.target)
claim("She need(?:s|ed) <number>", lambda p, n: p.scores[HER] + n == p.at.table.rules.target)

# Your cards.
claim("The <card> was in a meld", lambda p, card: card in p.held and is_melded(card, p.held))
claim("The <card> was cheap to keep", lambda p, card: card in loose(p.held) and card.value <= 6)
claim(
    "<cards>(?:, which| makes no meld, and)? costs? <number>",
    lambda p, cards, n: all(card.value == n for card in _each(cards)),
)
claim(
    r"<cards> costs? \d+(?: each,)? and fits? nothing",
    lambda p, cards: not Cards.of(_each(cards)) - loose(p.held),
)
claim(
    "The <card> makes no meld",
    lambda p, card: p.at.table.pile[-1] == card and not is_melded(card, p.held),
)
claim("<card>(?: was there for the taking: it)? makes a (run|set) with your <cards>", makes)
claim("<card> was there for the taking", lambda p, card: p.at.table.pile[-1] == card)
claim(
    "all eleven of your cards meld",
    lambda p: deadwood(p.held if len(p.held) == 11 else p.held.plus(p.at.table.pile[-1])) == 0,
)
claim("The <card> was your way to (a run and to a set|a run|a set)", was_way_to)
claim(
    "With it <number> cards could make you a third meld, and without it <number>",
    lambda p, kept, thrown: (
        (kept, thrown)
        == (
            max(
                len(meld_makers(loose(p.held).minus(card)) & unseen(p.at)) for card in loose(p.held)
            ),
            len(meld_makers(loose(p.end.cards[YOU])) & unseen(p.at)),
        )
    ),
)
claim("The lone <cards> could have gone", lambda p, cards: not cards - loose(p.held))
claim(
    "You kept <cards>, which any of the <cards> would turn into a meld",
    lambda p, kept, makers: not kept - p.held and meld_makers(kept) == makers,
)
claim("Along came the <card>", lambda p, card: did(p.end, YOU, Kind.TAKE)[-1] == card)

# Outs and the stock.
claim(
    "Throw the <card>, and the <cards> would give you gin",
    lambda p, card, named: outs(p.held.minus(card), unseen(p.at)) == named,
)
claim(
    "Throw the <card> at the start, and the <card> would give you gin",
    lambda p, card, out: count_after_drawing(p.decisions[0][0].cards[YOU].minus(card), out) == 0,
)
claim(
    r"Your outs were the <cards>, but the <cards> were buried in the pile\. <number> live outs",
    lambda p, named, buried, n: (
        named == outs(p.end.cards[YOU], ALL_CARDS - p.held)
        and buried == named & Cards.of(p.at.table.pile)
        and len(named & unseen(p.at)) == n
    ),
)
claim(
    "The rule says wait, but you had only <number> outs",
    lambda p, n: (
        len(p.at.stock) >= 12
        and n == max(len(outs(p.held.minus(card), unseen(p.at))) for card in p.held) >= 3
    ),
)
claim(
    "<number> pairs could meld the <card>",
    lambda p, n, card: (
        n == sum(deadwood(Cards.of([card, *pair])) == 0 for pair in combinations(unseen(p.at), 2))
    ),
)
claim(
    "Her count was <number>: knocking would have scored <number>",
    lambda p, count, points: would_cost(p.at, count, -points),
)
claim("She has had only <number> turns", lambda p, n: len(did(p.at, HER, Kind.DISCARD)) == n)
claim("The stock was full", lambda p: len(p.at.stock) == 31)
claim("The stock is nearly out|so few cards left", lambda p: len(p.at.stock) <= 6)
claim(
    "The <card> sets the limit at <number>",
    lambda p, card, n: (p.at.table.upcard, p.at.table.knock_limit) == (card, n),
)

# Her cards.
claim(
    r"She (?:had picked up the|took your(?= \S+, and left)) <card>",
    lambda p, card: card in did(p.at, HER, Kind.TAKE) and card in p.at.cards[HER],
)
claim("(?:She had let the|and left your) <card>", is_left_by_her)
claim("your <card> would have fed her", lambda p, card: is_melded(card, p.at.cards[HER]))
claim(
    "the <card> was safe to throw",
    lambda p, card: card in loose(p.held) and not is_melded(card, p.at.cards[HER]),
)
claim("She has picked up <number> cards", lambda p, n: len(did(p.at, HER, Kind.TAKE)) == n)
claim(
    "Her <number> pickups had made <number> melds",
    lambda p, taken, melds: (
        len(did(p.at, HER, Kind.TAKE)) == taken
        and melds
        == sum(
            bool(meld & Cards.of(did(p.at, HER, Kind.TAKE)))
            for meld in best_arrangement(p.at.cards[HER]).melds
        )
    ),
)

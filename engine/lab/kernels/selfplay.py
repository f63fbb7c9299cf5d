"""One hand between two sparring players, with every decision noted."""

from engine.lab.kernels.luck import luck_of_the_draw
from engine.lab.kernels.notebook import (
    CARDS_PER_DECISION,
    Notebook,
    await_throw,
    note_card,
    note_kept,
    note_result,
    note_step,
    note_throw,
    note_value,
)
from engine.loretta.kernels.compiler import kernel
from engine.loretta.kernels.counting import NO_CARD, PACK
from engine.loretta.kernels.position import DISCARD, STOCK, TAKE
from engine.loretta.kernels.settling import knock_points
from engine.loretta.kernels.sparring import any_card, roll
from engine.loretta.kernels.stakes import Race
from engine.loretta.kernels.turns import (
    KNOCKING,
    Bout,
    deal,
    leaders_points,
    make,
    pick,
    player_in,
    rate,
    value_of,
    worth_to,
)
from engine.loretta.kernels.values import DRAW, KNOCK, PLAY_ON, UNRATED, Weights

# How often a wavering player moves at random, so that bad moves too are valued from experience.
_BLUNDERS = 0.012


@kernel
def _stray(bout: Bout, move: int) -> int:
    """A take, or any card in place of the one picked, where that is legal."""
    player, stray = player_in(bout, bout.seat), TAKE << 6
    if bout.drawn:
        stray = move & ~63 | any_card(player, player.mind.position.cards)
    return stray if value_of(bout, stray) > UNRATED else move


@kernel
def _note_cards(bout: Bout, notebook: Notebook) -> None:
    player, theirs = player_in(bout, bout.seat), player_in(bout, 1 - bout.seat).mind.position.cards
    for _ in range(CARDS_PER_DECISION):
        card = any_card(player, PACK ^ player.mind.position.pile)
        note_card(notebook, player.mind, card, theirs)
        await_throw(notebook, bout.seat, player.mind, card)


@kernel
def _note_knock(bout: Bout, notebook: Notebook, race: Race) -> None:
    """Notes the best knock, made or not, since its result is known."""
    mind, card = player_in(bout, bout.seat).mind, 0
    for other in range(52):
        card = other if mind.knock[other] > mind.knock[card] else card
    if mind.knock[card] > UNRATED:
        kept = mind.position.cards ^ 1 << card
        points = knock_points(kept, player_in(bout, 1 - bout.seat).mind.position.cards)
        page = note_kept(notebook, mind, kept, card)
        note_value(notebook, page, KNOCK, worth_to(bout, race, bout.seat, points))


@kernel
def _note_move(bout: Bout, notebook: Notebook, race: Race, move: int, best: float) -> None:
    """Notes a move. A take gets no page: the discard after it does."""
    mind, kind, card = player_in(bout, bout.seat).mind, move >> 6, move & 63
    if kind == DISCARD:
        _note_knock(bout, notebook, race)
    if kind >= DISCARD:
        page = note_kept(notebook, mind, mind.position.cards ^ 1 << card, card)
        output = KNOCK if kind == KNOCKING else PLAY_ON
        note_step(notebook, bout.seat, page, output, value_of(bout, move), best)
    elif kind != TAKE:
        page = note_kept(notebook, mind, mind.position.cards, NO_CARD)
        note_step(notebook, bout.seat, page, DRAW, value_of(bout, move), best)


@kernel
def _note_luck(bout: Bout, notebook: Notebook, race: Race) -> None:
    """Notes the luck of the coming draw against each seat's latest move."""
    for seat in range(2):
        step = notebook.steps[seat] - 1
        if step >= 0:
            expected = notebook.step_expected[seat, step]
            notebook.step_luck[seat, step] += luck_of_the_draw(bout, race, seat, expected)


@kernel
def _decide(weights: Weights, bout: Bout, notebook: Notebook, race: Race) -> int:
    player = player_in(bout, bout.seat)
    blunder = roll(player) < _BLUNDERS * player.noise
    best, move = rate(weights, bout, blunder), pick(bout)
    if player.evaluates:
        move = _stray(bout, move) if blunder else move
        _note_cards(bout, notebook)
        _note_move(bout, notebook, race, move, best)
    if move >> 6 == STOCK:
        _note_luck(bout, notebook, race)
    elif move >> 6 >= DISCARD:
        note_throw(notebook, 1 - bout.seat, move & 63 if move >> 6 == DISCARD else NO_CARD)
    return move


@kernel
def play(weights: Weights, bout: Bout, notebook: Notebook, race: Race) -> int:
    """Plays a bout whose minds are blank, and returns the leader's points before doubling."""
    deal(bout, race)
    while not bout.over:
        make(bout, _decide(weights, bout, notebook, race))
    # The evaluator is taught plain gin for its own; `rate_discards` adds what big gin brings.
    seat, other = bout.seat, 1 - bout.seat
    note_result(notebook, seat, worth_to(bout, race, seat, bout.points))
    note_result(notebook, other, worth_to(bout, race, other, -bout.points - bout.extra))
    return leaders_points(bout)

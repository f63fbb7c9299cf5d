import re
from random import Random

import pytest

from engine.cards import format_cards
from engine.loretta import Level
from engine.seats import Seat
from tests.engine.positions import reshuffled
from tests.visitor import cards_named


def without_tokens(page):
    """The page, less the CSRF token and the fingerprint."""
    html = page.response.content.decode()
    return re.sub(r"\b[A-Za-z0-9]{64}\b", "", html)


def page_and_hint(you):
    return without_tokens(you.send(do="hint")), without_tokens(you.reload())


@pytest.mark.parametrize("level", Level)
def test_no_response_in_a_live_hand_names_a_hidden_card(you, level):
    you.start(level=level)
    while you.page.moves:
        unseen = you.pov().view().unseen
        for page in (you.page, you.reload(), you.send(move="discard")):
            assert not cards_named(page.response.content.decode()) & unseen
        assert cards_named(you.page.response.content.decode())
        you.step()


def test_reshuffling_the_unseen_cards_changes_nothing_on_the_page(you):
    you.start()
    while you.page.moves:
        before, pov = page_and_hint(you), you.pov()
        deck = format_cards(reshuffled(pov.state, Seat.FIRST, Random(1)).deal.deck)
        assert deck != pov.hand.deck
        you.game.hands.update(deck=deck)
        assert page_and_hint(you) == before
        you.step()


def test_a_refusal_is_the_same_for_her_card_and_one_in_the_stock(you):
    you.start()
    you.play_until("discard")
    state = you.pov().state
    hers = next(iter(state.cards[Seat.SECOND] & you.pov().view().unseen))
    pages = [without_tokens(you.send(move=f"discard {card}")) for card in (hers, state.stock[0])]
    assert pages[0] == pages[1]

from random import Random

import pytest

from engine.cards import format_cards
from engine.seats import Seat
from games.models import Game
from games.study.deals.teaching import teaching_deals
from games.table.remarks.lines import repertoire
from tests.engine.positions import WORKED, reshuffled
from tests.games.friends.pair import Friend


def look(page):
    return page.select_one(".seat [data-face]")["data-face"], page.words(".remark")


def moment(page):
    """Whose line she is saying, given that she looks the part."""
    face, said = look(page)
    for name, remarks in repertoire().items():
        if said.removeprefix("Loretta says: ") in remarks["lines"] and face == remarks["face"]:
            return name
    return said or face


def test_from_the_greeting_to_the_end_and_the_same_on_a_reload(you):
    you.start(WORKED)
    Game.objects.update(first_points=81)
    heard = []
    for form in ({"do": "sort"}, {"move": "take"}, {"move": "knock QD"}, *[{"do": "continue"}] * 2):
        swapped = you.send(**form)
        assert look(swapped) == look(you.reload())
        heard.append(moment(swapped))
    assert heard == ["greeting", "calm", "calm", "your-knock", "you-won-a-shutout"]


def test_her_face_keeps_an_undercut_to_itself_until_the_layoffs_are_made(you):
    you.start(teaching_deals()["undercut"].state.deal)
    assert moment(you.play("take, knock KC")) == "calm"
    assert moment(you.carry_on()) == "her-undercut"


def test_practice_and_big_gin_have_their_own_words(you):
    assert moment(you.sit(you.post("/deals/teaching/big-gin/"))) == "greeting-for-fixed-hands"
    assert moment(you.play("take, big-gin")) == "your-big-gin"
    assert moment(you.carry_on()) == "you-finished-ahead"


def test_undo_and_resigning(you):
    greeting = look(you.start(WORKED))
    you.play("take")
    assert look(you.send(do="undo")) == greeting
    assert moment(you.send(do="resign")) == "you-resigned"


def test_the_hidden_cards_change_nothing(you):
    random, faces = Random(3), set()
    you.sit(you.post("/deals/teaching/dead-hand/"))
    state, hands = teaching_deals()["dead-hand"].state, you.game.hands
    for event in state.table.history[:-2]:
        if event.seat is Seat.FIRST:
            seen = look(you.play(str(event.move)))
            other = reshuffled(you.pov().state, Seat.FIRST, random)
            hands.update(deck=format_cards(other.deal.deck))
            assert look(you.reload()) == seen
            hands.update(deck=format_cards(state.deal.deck))
            faces.add(seen[0])
    assert len(faces) > 1


@pytest.mark.parametrize("setting", [{"classic": "on"}, {"remarks": "off"}])
def test_she_can_be_silenced(you, setting):
    you.post("/settings/", **setting)
    assert look(you.start(WORKED)) == ("calm", "")
    you.play("take, knock QD")
    assert look(you.carry_on()) == ("calm", "")


def test_she_is_not_at_a_table_for_two(you):
    page = you.sit(you.post(Friend().invite()))
    assert not page.select(".remark, [data-face]")
    assert not you.send(do="resign").select(".remark, [data-face]")

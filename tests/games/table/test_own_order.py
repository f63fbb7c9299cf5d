import pytest

from engine.cards import format_cards
from engine.seats import Seat
from games.table.own_order import Order, rows_in
from tests.engine.positions import deal, holding, play, random_positions

LOOSE = deal(you="4H 5H 6H 2C 3D 7S 9C JD QS KC", upcard="AS", stock="8D 2S 2D")
MINE = "KC QS JD 9C 7S / 3D 2C 6H 5H 4H"


def cards(page, among=".slot"):
    return " ".join(card["data-card"] for card in page.select(f"{among} .card"))


def arrange(you, order, step=0, hand=1):
    return you.send(do="arrange", hand=hand, order=f"{step}: {order}", revision="")


@pytest.mark.parametrize(
    ("order", "barred"),
    [
        ("5H 4H 6H 2C 9C / 9D 9S KS 7H 8H QD", "5H 4H 6H 9C 9D 9S"),
        ("4H 5H 2C 6H 9C / KS 9D 9S 7H QD 8H", ""),
        ("4H 5H 6H 7H 8H / 2C 9C 9D KS 9S QD", "4H 5H 6H 7H 8H"),
        # The nine could join either meld, and goes where it leaves less loose.
        ("4H 7H 8H 9H 9C / 9D 2C KS QD 5D 3S", "9H 9C 9D"),
    ],
)
def test_gold_bars_lie_under_neighbours_that_meld(order, barred):
    view = holding(order.replace("/", "")).view(Seat.FIRST)
    upper, lower = rows_in(Order.parse(f"3: {order}"), view)
    places = upper + lower
    assert f"{format_cards(p.card for p in upper)} / {format_cards(p.card for p in lower)}" == order
    assert format_cards(place.card for place in places if place.group != "loose") == barred


@pytest.mark.parametrize("seed", range(10))
def test_whatever_was_stored_each_held_card_is_shown_once_and_the_drawn_one_last(seed):
    first, *later = random_positions(seed)
    order = Order(0, first.deal.deck[:3], first.deal.deck[3:11])
    for hand in later[:-1]:
        view = hand.view(Seat.FIRST)
        upper, lower = rows_in(order, view)
        assert sorted(place.card for place in upper + lower) == list(view.cards)
        assert max(len(upper), len(lower)) <= 7
        if len(view.cards) == 11:
            assert lower[-1].card == (view.table.just_taken or view.stock_draws[-1])


def test_a_card_thrown_and_taken_again_comes_back_at_the_end():
    start = holding("KS 2C 3D 7S 9C JD QS 4H 5H 6H AS")
    order = Order.parse("3: KS 2C 3D 7S 9C / JD QS 4H 5H 6H AS")
    hers = next(iter(start.cards[Seat.SECOND]))
    back = play(
        start, f"discard KS, take, discard {hers}, take, discard AS, take, discard KS, take"
    )
    assert str(rows_in(order, back.view(Seat.FIRST))[1][-1].card) == "KS"


def test_the_order_holds_for_the_hand_and_changes_no_count_and_no_revision(you):
    count, revision = you.start(LOOSE).words(".count"), you.game.revision
    page = arrange(you, MINE)
    assert (page.words(".count"), you.game.revision) == (count, revision)
    assert cards(you.play("take")) == "KC QS JD 9C 7S 3D 2C 6H 5H 4H AS"
    you.play("discard JD")
    assert cards(you.send(do="undo")) == "KC QS JD 9C 7S 3D 2C 6H 5H 4H AS"
    you.play_until("hand-over")
    assert you.carry_on().select_one(".sort").has_attr("hidden")


def test_an_order_for_an_earlier_hand_is_refused(you):
    you.start(LOOSE)
    assert "moved on" in arrange(you, MINE, hand=7).words(".refusal")
    assert cards(you.page).startswith("4H")


@pytest.mark.parametrize("order", ["KC KC", "KC XX", "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC"])
def test_a_bad_order_is_refused(you, order):
    you.start(LOOSE)
    assert arrange(you, order).select(".refusal")
    assert cards(you.page).startswith("4H")


def test_naming_her_cards_shows_none_of_them(you):
    you.start(LOOSE)
    hers = format_cards(LOOSE.dealt_to(Seat.SECOND))
    assert sorted(cards(arrange(you, hers)).split()) == sorted(MINE.replace("/", "").split())


def test_with_the_setting_a_hand_is_sorted_only_when_dealt_and_when_asked(you):
    you.post("/settings/", **{"own-order": "on"})
    you.start(LOOSE)
    assert cards(you.play("take")) == "4H 5H 6H 2C 3D 7S 9C JD QS KC AS"
    assert cards(you.send(do="sort")) == "4H 5H 6H AS 2C 3D 7S 9C JD QS KC"
    assert cards(you.play("discard KC, stock")).endswith(f"QS {cards(you.page, '.is-new')}")

import pytest

from engine.cards import Cards, format_cards
from engine.hand import HandState
from engine.melds import best_arrangement, deadwood
from engine.rules import Rules
from engine.seats import Seat
from games.table.sorting import LONGEST_ROW, arrange, rows
from tests.engine.positions import deal, play, random_positions


def laid_out(cards, **options):
    lines = rows(best_arrangement(Cards.parse(cards)), **options)
    return " / ".join(format_cards(place.card for place in line) for line in lines)


@pytest.mark.parametrize(
    "expected",
    [
        "2C 3C 4C 5C / 8D 8H 8S JH QH KH 6D",
        "2C 3C 4C 8D 8H 8S / JH QH KH 6D 9S",
        "2C 3C 4C 5C 6C / 7C 8C 9C TC 2D KS",
    ],
)
def test_rows_break_between_melds_where_they_can(expected):
    assert laid_out(expected.replace("/", "")) == expected


def test_loose_cards_go_by_rank_or_by_suit():
    assert laid_out("KC 2H 5S 9D 3C 7H") == "2H 3C 5S / 7H 9D KC"
    assert laid_out("KC 2H 5S 9D 3C 7H", by_suit=True) == "3C KC 9D / 5S 2H 7H"


@pytest.mark.parametrize(
    ("held", "drawn", "meld"),
    [("KC KD KH QC", "JC", "KC KD KH"), ("JC QC KC KD", "KH", "JC QC KC")],
)
def test_cards_keep_their_places_when_another_arrangement_is_as_good(held, drawn, meld):
    start = HandState.start(deal(you=f"{held} 2D 4H 6S 8C AS 9D", upcard=drawn), Rules())
    for moves in ("", "take", "take, discard 9D"):
        assert arrange(play(start, moves).view(Seat.FIRST)).melds == (Cards.parse(meld),)


@pytest.mark.parametrize("seed", range(15))
def test_every_card_is_shown_once_in_an_arrangement_that_matches_the_count(seed):
    for hand in list(random_positions(seed))[:-1]:
        view = hand.view(Seat.FIRST)
        arrangement = arrange(view)
        lines = rows(arrangement)
        assert Cards.of(place.card for line in lines for place in line) == view.cards
        assert max(map(len, lines)) <= LONGEST_ROW
        if len(view.cards) == 10:
            assert arrangement.count == deadwood(view.cards)
        else:
            spare = [c.value for c in arrangement.loose if c != view.table.just_taken]
            assert arrangement.count - max(spare, default=0) == min(view.discard_counts().values())

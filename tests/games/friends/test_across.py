"""Who is there, whose turn it is, and what they say."""

from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from engine.cards import format_cards
from engine.seats import Seat
from games.friends import presence, talk
from games.friends.presence import notify_seats
from games.models import Game
from tests.engine.positions import reshuffled
from tests.games.friends.pair import Friend, meet, under_way
from tests.games.table.test_secrecy import without_tokens

pytestmark = pytest.mark.postgres


def test_the_others_draw_and_discard_come_one_by_one():
    ann, bob = meet()
    ann.play("take")
    table = bob.catch_up().select_one("#table")
    assert (table["data-her-draw"], len(table.select(".her-cards .card"))) == ("take", 11)
    ann.play("discard QD")
    assert (bob.catch_up().phase, bob.page.words("#turn")) == ("draw", "Your turn")


def test_news_beside_the_cards_neither_redraws_them_nor_spoils_a_move():
    ann, bob = meet()
    bob.across(say="luck")
    bob.across(do="leave")
    page = ann.catch_up()
    assert (page.select("#table"), page.response["HX-Reswap"]) == ([], "none")
    assert ann.play("take").phase == "discard"


def test_a_page_drawn_as_the_other_resigns_is_known_to_be_out_of_date():
    _, bob = under_way()
    as_read = Game.objects.get()
    bob.send(do="resign")
    notify_seats(as_read)
    assert not Game.objects.get().seats[0].is_up_to_date(as_read.revision)


def test_the_menu_offers_a_hands_record_only_once_it_is_over():
    ann, _ = meet()
    assert "Copy deal details" not in ann.page.words("#menu")
    assert "Copy deal details" in ann.play("take, knock QD").words("#menu-replay")
    ann.carry_on()
    assert ann.carry_on().words("#menu-replay") == "Deal details"


def test_knock_mode_without_scripts_survives_a_phrase():
    ann, bob = meet()
    ann.play("take")
    form = {"do": "knock", "revision": ann.game.revision}
    ann.client.post(ann.game.get_absolute_url(), form, headers={"Accept": "text/html"})
    bob.across(say="hello")
    assert "knock QD" in ann.reload().moves


def test_a_player_is_here_while_their_page_is_in_view(time_machine):
    ann, bob = meet()
    assert ann.catch_up().words("#presence") == "Bob Guest, here"
    bob.across(do="leave")
    bob.catch_up(away="")
    assert ann.catch_up().words("#presence") == "Bob Guest, away"
    bob.catch_up()
    assert ann.catch_up().words("#presence") == "Bob Guest, here"
    time_machine.move_to(timezone.now() + presence.STAY)
    assert ann.catch_up().words("#presence") == "Bob Guest, away"


def test_your_turn_is_in_the_title_and_on_the_home_page():
    ann, bob = meet()
    assert ann.reload().words("head title").startswith("Your turn · Against Bob")
    assert bob.reload().words("head title").startswith("Against Ann")
    assert ann.get("/").words(".tables").startswith("Your turn Bob (guest) · 0–0")
    assert bob.get("/").words(".tables").startswith("Their turn Ann (guest) · 0–0")


def test_the_home_page_puts_first_the_tables_that_wait_for_you():
    ann, _ = meet()
    meet(Friend(), ann)
    assert [state.text for state in ann.get("/").select(".tables b")] == ["Your turn", "Their turn"]


def test_a_game_that_ended_in_your_absence_is_listed_until_you_have_seen_it():
    ann, bob = under_way()
    bob.send(do="resign")
    assert ann.get("/").words(".news b") == "Bob (guest) resigned, and you won"
    assert not bob.get("/").select(".news")
    ann.reload()
    assert not ann.get("/").select(".news")


def test_a_phrase_is_shown_once_and_keeps_for_someone_away():
    ann, bob = meet()
    assert ann.across(say="luck").words("#said") == "You: Good luck!"
    assert not bob.catch_up(away="").select("#heard")
    assert bob.catch_up().words("#heard") == "Ann says: Good luck!"
    assert not bob.catch_up().select("#heard")


def test_talk_can_be_muted():
    ann, bob = meet()
    bob.post("/settings/", **{"table-talk": "off"})
    ann.across(say="hello")
    assert not bob.catch_up().select("#heard")


def test_talk_is_fixed_phrases_at_a_limited_rate(time_machine):
    ann, bob = meet()
    assert "fixed phrases" in ann.across(say="<b>you fool</b>").words("#said")
    for _ in range(talk.PHRASES_A_MINUTE):
        ann.across(say="hello")
    assert "6 phrases in a minute" in ann.across(say="thanks").words("#said")
    assert bob.catch_up().words("#heard").endswith("Hello!")
    time_machine.move_to(timezone.now() + timedelta(minutes=1))
    assert ann.across(say="thanks").words("#said") == "You: Thank you."


def test_there_is_no_across_against_loretta(you):
    you.start()
    for path in ("across/", "rematch/"):
        assert you.client.post(you.game.get_absolute_url() + path).status_code == 404


@pytest.mark.parametrize("seat", Seat)
def test_no_answer_depends_on_the_others_cards_or_the_stock(seat, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    people = under_way(pace="live")
    people[0].play("stock")
    person = people[seat]
    table, past = person.game.get_absolute_url(), f"/history/{person.game.pk}/"

    def everything_sent():
        urls = ["/", "/friends/", "/history/", "/stats/?level=people", table, f"{table}details/"]
        urls += [past, f"{past}review/", f"{past}1/", f"{past}1/review/", f"{past}1/details/"]
        pages = [*map(person.get, urls), person.catch_up(), person.across(do="call-time")]
        return [*map(without_tokens, pages), person.download("json"), person.download("csv")]

    person.reload()
    before = everything_sent()
    state = reshuffled(person.pov().state, seat, Random(1))
    deck = format_cards(state.deal.deck)
    assert deck != person.game.hands.get().deck
    person.game.hands.update(deck=deck)
    assert everything_sent() == before


def test_a_move_at_a_table_for_two_and_the_others_catching_up_are_cheap(django_assert_num_queries):
    ann, bob = under_way()
    url, revision = ann.game.get_absolute_url(), ann.game.revision
    with django_assert_num_queries(7):
        ann.client.post(
            url, {"move": "stock", "revision": revision}, headers={"HX-Request": "true"}
        )
    with django_assert_num_queries(3):
        bob.client.get(f"{url}across/", {"revision": revision}, headers={"HX-Request": "true"})

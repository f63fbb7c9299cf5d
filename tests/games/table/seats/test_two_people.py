"""Two people at one table, through its own forms."""

from random import Random

import pytest

from engine.cards import Cards, format_cards
from engine.errors import IllegalError
from engine.loretta import Level, choose
from engine.moves import TAKE
from engine.seats import Seat
from games.management.audit import all_faults
from games.models import Chair, Game, StoredMove
from games.table import saving, services
from games.table.pov import pov_at
from tests.engine.positions import WORKED, reshuffled
from tests.games.table.test_secrecy import without_tokens
from tests.visitor import cards_named

IN_PLAY = ("upcard", "draw", "discard")


def pov_of(person, seat):
    return pov_at(person.game.hands.get(number=person.game.seats[seat].hand_shown), seat)


def take_turn(people):
    for seat, person in zip(Seat, people, strict=True):
        if person.reload().phase in IN_PLAY:
            return person.play(str(choose(Level.STANDARD, pov_of(person, seat).view())))
    return None


def test_a_hand_in_which_each_sees_only_their_own_cards_and_neither_can_jump_in(seat_two):
    people = seat_two()
    while people[0].reload().phase in (*IN_PLAY, "waiting"):
        assert [person.reload().phase for person in people].count("waiting") == 1
        for seat, person in zip(Seat, people, strict=True):
            state, page = pov_of(person, seat).state, person.page
            view = state.view(seat)
            assert (
                Cards.parse(" ".join(c["data-card"] for c in page.select(".hand .card")))
                == view.cards
            )
            assert not cards_named(page.response.content.decode()) & view.unseen
            if page.phase == "waiting":
                theirs, made = state.view(seat.other).legal_moves()[0], StoredMove.objects.count()
                assert person.send(move=str(theirs)).words(".refusal").endswith("’s turn.")
                assert (page.moves, StoredMove.objects.count()) == ([], made)
        take_turn(people)
    assert people[0].game.hands.get().outcome
    assert list(all_faults()) == []


@pytest.mark.parametrize("seat", Seat)
def test_reshuffling_what_a_seat_has_not_seen_changes_nothing_it_is_sent(seat_two, seat):
    people = seat_two()
    for _ in range(7):
        take_turn(people)
    person = people[seat]
    before = without_tokens(person.reload()), person.download("json")
    state = reshuffled(pov_of(person, seat).state, seat, Random(1))
    person.game.hands.update(deck=format_cards(state.deal.deck))
    assert (without_tokens(person.reload()), person.download("json")) == before


def test_the_service_itself_refuses_a_move_out_of_turn(seat_two):
    _, bob = seat_two(WORKED)
    with pytest.raises(IllegalError, match="Ann’s turn"):
        services.play(pov_of(bob, Seat.SECOND), TAKE)


def test_the_waiting_seat_is_told_of_the_others_move_by_name(seat_two):
    ann, bob = seat_two(WORKED)
    assert (ann.page.words(".news"), bob.page.words(".news")) == ("Bob dealt.", "You dealt.")
    ann.play("take")
    page = bob.reload()
    assert page.words(".news") == "Ann took the 3♦ . Ann holds 3♦"
    assert (page.words(".prompt"), len(page.select(".her-cards .card"))) == (
        "It is Ann’s turn.",
        11,
    )
    assert page.words("#deck dd") == ann.reload().words("#deck dd") != ""


def test_each_reads_the_count_in_their_own_time(bob_has_knocked):
    ann, bob = bob_has_knocked
    assert (ann.page.words("#headline"), ann.page.words(".seat b")) == ("Bob knocked with 3", "0 0")
    assert bob.carry_on().rows(".count-lines tfoot") == [["You score", "23"]]
    assert bob.carry_on().phase == "waiting"

    page = ann.carry_on()
    assert (page.phase, page.rows(".count-lines tfoot")) == ("hand-over", [["Bob scores", "23"]])
    assert page.rows("#sheet-rows") == [["Hand", "You", "Bob"], ["1. Knock", "", "+23 23"]]
    assert (ann.carry_on().phase, ann.game.hands.count()) == ("upcard", 2)


def test_two_presses_at_the_same_moment_both_count(bob_has_knocked, monkeypatch):
    ann, bob = bob_has_knocked
    update = saving.sql.update_at_revision

    def bob_gets_in_first(*arguments):
        monkeypatch.setattr(saving.sql, "update_at_revision", update)
        return False

    bob.carry_on()
    monkeypatch.setattr(saving.sql, "update_at_revision", bob_gets_in_first)
    assert (ann.carry_on().phase, ann.page.select(".refusal")) == ("hand-over", [])


def test_a_press_sent_twice_acts_once(bob_has_knocked):
    ann, _ = bob_has_knocked
    revision = ann.game.revision
    ann.carry_on()
    page = ann.send(do="continue", revision=revision)
    assert (page.phase, len(page.select(".refusal"))) == ("hand-over", 1)


def test_the_end_of_the_game_from_both_sides(seat_two):
    ann, bob = seat_two(WORKED.swapped())
    Game.objects.update(first_points=61, second_points=81, first_boxes=4, second_boxes=5)
    bob.play("take, knock QD")
    for person in (ann, bob):
        person.reload()
        person.play_until("game-over")
    assert ann.page.rows(".ending tfoot") == [["Total", "141", "324"]]
    assert "Bob wins by 183." in ann.page.words(".ending")
    assert "You win by 183." in bob.page.words(".ending")


def test_a_resignation_waits_for_a_player_who_is_still_at_the_count(bob_has_knocked):
    ann, bob = bob_has_knocked
    bob.carry_on()
    bob.carry_on()
    assert bob.send(do="resign").phase == "game-over"
    assert ann.carry_on().phase == "hand-over"
    assert "left before both players had moved" in ann.carry_on().words(".ending")
    assert not ann.page.select(".card")


def test_there_is_no_aid_while_the_hand_is_live(seat_two):
    ann, _ = seat_two(WORKED)
    url = ann.game.get_absolute_url()
    assert not ann.play("take").select("[value=undo], [value=hint]")
    for aid in ("undo", "hint"):
        assert "is closed while a hand between two people" in ann.send(do=aid).words(".refusal")
    answers = [ann.client.post(f"{url}replay/"), ann.client.get(f"{url}details/")]
    assert [answer.status_code for answer in answers] == [409, 409]
    assert not Chair.objects.filter(assisted=True).exists()


def test_an_order_is_its_players_alone(seat_two):
    ann, bob = seat_two(WORKED)
    before = without_tokens(ann.reload())
    page = bob.send(do="arrange", hand=1, order="0: KD 2C 3C 4C 5C / 7H 9H TS 8D 8C")
    assert page.select_one(".hand .card")["data-card"] == "KD"
    assert without_tokens(ann.reload()) == before


def test_anyone_else_gets_a_404(seat_two, stranger):
    ann, _ = seat_two()
    stranger.start()
    for url in (ann.game.get_absolute_url(), f"/history/{ann.game.pk}/"):
        assert stranger.client.get(url).status_code == 404

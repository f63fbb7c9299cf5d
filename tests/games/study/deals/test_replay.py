from engine.record import parse_record
from engine.seats import Seat
from tests.engine.positions import WORKED, WORKED_HAND, deal
from tests.visitor import cards_named


def test_a_replay_keeps_the_cards_dealer_limit_and_doubling(you):
    you.start(deal(upcard="6S"), oklahoma="on", level="easy")
    original, first = you.game, you.pov()
    page = you.sit(you.post(f"/games/{original.pk}/replay/"))
    assert (you.game.kind, you.game.solo.other.level, you.pov().state) == (
        "practice",
        "easy",
        first.state,
    )
    assert "Limit 6, doubled" in page.words(".stakes")
    revision = original.revision
    original.refresh_from_db()
    assert (original.solo.assisted, original.revision) == (True, revision)


def test_the_menu_asks_before_it_replays_a_live_hand(you):
    you.start(WORKED)
    page = you.reload()
    (entry,) = page.select("#menu #replay-form button")
    assert (entry["type"], entry["popovertarget"]) == ("button", "replay")
    assert "will be marked assisted" in page.words("main #replay")
    assert page.select("#replay [form=replay-form][type=submit]")


def test_a_menu_left_open_on_a_finished_hand_marks_nothing_once_the_next_is_dealt(you):
    game = you.finish_worked_hand().game
    (form,) = you.reload().select("#menu-replay form:has([type=submit])")
    you.play_until("hand-over")
    you.carry_on()
    you.sit(you.post(form["action"]))
    game.refresh_from_db()
    assert (game.hand_number, game.solo.assisted, you.pov().hand.deal) == (2, False, WORKED)


def test_the_new_result_stands_beside_the_first(you):
    hand = you.finish_worked_hand()
    you.sit(you.post(f"{hand.get_absolute_url()}replay/", level="expert"))
    you.play("take, knock QD")
    assert you.play_until("game-over").rows(".ending tbody") == [
        ["The first time", "Standard", "Knock", "+23"],
        ["This time", "Expert", "Knock", "+23"],
    ]
    assert you.get(hand.get_absolute_url()).rows(".columns tbody")[1][:2] == ["Replay", "Expert"]
    assert "100% of 1" in you.get("/stats/").words(".tiles")
    hand.game.refresh_from_db()
    assert not hand.game.solo.assisted


def test_a_finished_hand_can_be_replayed_from_her_seat(you):
    hand = you.finish_worked_hand()
    you.sit(you.post(f"{hand.get_absolute_url()}replay/", seat="hers"))
    replayed = you.pov().state.deal
    assert (replayed.cards(Seat.FIRST), replayed.dealer) == (WORKED.cards(Seat.SECOND), Seat.FIRST)
    first = you.play_until("game-over").rows(".ending tbody")[0]
    assert (first[0], first[-1]) == ("Loretta, with these cards", "−23")


def test_a_live_hand_cannot_be_replayed_from_her_seat(you):
    you.start()
    assert "stay hidden" in you.post(f"/games/{you.game.pk}/replay/", seat="hers").words()


def test_details_hold_no_hidden_card_until_the_hand_is_over(you):
    you.start(WORKED)
    url = f"/games/{you.game.pk}/details/"
    assert not cards_named(you.get(url).words("#record")) & you.pov().view().unseen
    you.play("take, knock QD")
    record = you.get(url).select_one("#record").text
    assert parse_record(record) == parse_record(WORKED_HAND)


def play_it_again(visitor, **choices):
    visitor.sit(visitor.post(f"/games/{visitor.game.pk}/replay/", **choices))
    return [row[0] for row in visitor.play_until("game-over").rows(".ending tbody")]


def test_a_replay_of_a_replay_compares_with_the_original_and_reaches_its_page(you):
    hand = you.finish_worked_hand()
    play_it_again(you, level="easy")
    assert play_it_again(you, level="expert") == ["The first time", "This time"]
    assert you.page.rows(".ending tbody")[0] == ["The first time", "Standard", "Knock", "+23"]
    listed = you.get(hand.get_absolute_url()).rows(".columns tbody")
    assert [row[1] for row in listed] == ["Standard", "Expert", "Easy"]
    assert you.get(f"/history/{you.game.pk}/1/").select(f"[href='{hand.get_absolute_url()}']")


def test_a_second_try_at_a_replay_compares_with_the_original(you):
    hand = you.finish_worked_hand()
    play_it_again(you)
    you.sit(you.post(f"/history/{you.game.pk}/1/review/0/", choice="take"))
    assert you.game.source == hand


def test_playing_again_stays_in_her_seat_until_the_seats_are_changed_back(you):
    you.finish_worked_hand()
    play_it_again(you, seat="hers")
    assert play_it_again(you) == ["Loretta, with these cards", "You"]
    assert (you.game.title, you.pov().state.deal) == ("Replay from her seat", WORKED.swapped())
    assert play_it_again(you, seat="hers") == ["The first time", "This time"]
    assert you.game.title == "Replay"


def test_your_hint_does_not_mark_loretta_assisted(you):
    you.start(WORKED)
    you.send(do="hint")
    you.play("take, knock QD")
    assert play_it_again(you) == ["The first time assisted", "This time"]
    assert play_it_again(you, seat="hers") == ["Loretta, with these cards", "You"]

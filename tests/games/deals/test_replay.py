import pytest

from engine.record import parse_record
from engine.seats import Seat
from games.models import Share
from tests.engine.positions import WORKED, WORKED_HAND, deal
from tests.visitor import cards_named


def test_a_replay_keeps_the_cards_dealer_limit_and_doubling(you):
    you.start(deal(upcard="6S"), oklahoma="on", level="easy")
    original, first = you.game, you.sitting()
    page = you.sit(you.post(f"/games/{original.pk}/replay/"))
    assert (you.game.kind, you.game.level, you.sitting().state) == ("practice", "easy", first.state)
    assert "Limit 6, doubled" in page.words(".stakes")
    revision = original.revision
    original.refresh_from_db()
    assert (original.assisted, original.revision) == (True, revision)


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
    assert not hand.game.assisted


def test_a_finished_hand_can_be_replayed_from_her_seat(you):
    hand = you.finish_worked_hand()
    you.sit(you.post(f"{hand.get_absolute_url()}replay/", seat="hers"))
    replayed = you.sitting().state.deal
    assert (replayed.cards(Seat.YOU), replayed.dealer) == (WORKED.cards(Seat.LORETTA), Seat.YOU)
    first = you.play_until("game-over").rows(".ending tbody")[0]
    assert (first[0], first[-1]) == ("Loretta, with these cards", "−23")


def test_a_live_hand_cannot_be_replayed_from_her_seat(you):
    you.start()
    assert "stay hidden" in you.post(f"/games/{you.game.pk}/replay/", seat="hers").words()


def test_details_hold_no_hidden_card_until_the_hand_is_over(you):
    you.start(WORKED)
    url = f"/games/{you.game.pk}/details/"
    assert not cards_named(you.get(url).words("#record")) & you.sitting().view().unseen
    you.play("take, knock QD")
    record = you.get(url).select_one("#record").text
    assert parse_record(record) == parse_record(WORKED_HAND)
    assert f"Link: http://testserver/history/{you.game.pk}/1/" in record


def test_a_friend_plays_a_shared_deal_once_and_both_compare(you, stranger):
    you.sign_up("Ann")
    url = you.finish_worked_hand().get_absolute_url()
    link = you.post(f"{url}share/").select_one("#link")["value"]
    landing = stranger.get(link).words("main")
    assert "Ann has a deal for you" in landing
    assert not cards_named(landing)
    stranger.sit(stranger.post(link))
    stranger.play("take, knock QD")
    assert [row[0] for row in stranger.play_until("game-over").rows(".ending tbody")] == [
        "Ann",
        "You",
    ]
    assert stranger.post(link).phase == "game-over"
    assert you.get(url).rows("#share tbody")[1] == ["Guest", "Standard", "Knock", "+23"]

    you.post(f"{url}share/", revoke="")
    assert stranger.get(link).response.status_code == 404
    assert "Ann" not in stranger.reload().words("main")


@pytest.mark.parametrize("number", [1, 2])
def test_a_hand_that_is_not_over_cannot_be_shared(you, number):
    you.start()
    assert you.post(f"/history/{you.game.pk}/{number}/share/").response.status_code in (404, 409)
    assert not Share.objects.exists()

"""A running clock is in sight wherever its player is."""

from tests.games.friends.pair import Friend, meet, under_way

SHOWN = "#clocks .clock:not(.without-script)"


def test_a_hand_dealt_while_you_read_review_shows_its_clock_and_then_the_call(wait):
    ann, bob = meet(pace="live")
    ann.play("take, knock QD")
    review = bob.get(f"/history/{bob.game.pk}/1/review/")
    assert (review.words(SHOWN), bool(review.select("[data-may-change]"))) == ("", True)
    assert "may start at any time" in review.words("#clocks .without-script")
    ann.carry_on()
    ann.carry_on()
    wait(20)
    strip = bob.get(review.select_one("#clocks")["data-address"])
    assert strip.words(SHOWN) == "New hand: your turn Against Ann 0:40 To the table"
    assert strip.select_one(SHOWN)["href"] == bob.game.get_absolute_url()
    wait(40)
    ann.across(do="call-time")
    assert (
        bob.get("/rules/").words(SHOWN).startswith("Time called: move or it ends Against Ann 0:30")
    )
    assert ann.get("/rules/").words(SHOWN) == ""


def test_it_shows_at_any_other_table_and_not_at_its_own(wait):
    ann, _ = under_way(pace="live")
    assert not ann.page.select("#clocks a, #clocks[data-may-change]")
    assert ann.start().words(SHOWN) == "Your turn Against Bob 1:00 To the table"


def test_a_host_on_another_page_is_told_that_the_seat_is_taken():
    ann = Friend()
    link = ann.invite(pace="live")
    assert ann.get("/rules/").select("#clocks[data-may-change]")
    Friend().join(link, name="Bob")
    assert ann.get("/friends/clocks/").words(SHOWN).startswith("Your Live game is dealt")


def test_the_clock_with_least_time_comes_first(wait):
    ann, _ = under_way(pace="live")
    wait(10)
    under_way(ann, Friend(), pace="live")
    assert ann.get("/rules/").words("#clocks time") == "0:50 1:00"


def test_a_page_keeps_asking_only_while_a_clock_could_start():
    ann, _ = under_way()
    assert not ann.get("/rules/").select("#clocks a, #clocks[data-may-change]")
    assert ann.get("/no-such-page/").select("#clocks[data-may-change]")

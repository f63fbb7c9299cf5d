"""An organiser sets, changes, cancels and closes an event."""

from datetime import UTC, datetime, timedelta

import pytest

from engine.errors import IllegalError
from engine.loretta import Level, Opponent
from games.contests import services as contests
from games.contests.clubs import events
from games.models import Contest, Event
from tests.games.contests.clubs.club import DAY, event_fields, open_event, score

pytestmark = pytest.mark.postgres


def change(organiser, event, **fields):
    return organiser.post(f"{event.get_absolute_url()}change/", **fields)


def test_the_form_works_as_it_is_offered(ann, club):
    form = ann.get(f"{ann.home}events/new/").select_one("main section form")
    fields = form.select("input:not([type=radio]), [checked]")
    data = {field["name"]: field.get("value", "") for field in fields}
    data |= {"zone": form.select_one("[selected]")["value"], "name": "The Cup"}
    page = ann.post(f"{ann.home}events/new/", **data)
    assert "5 hands against Expert Closes at 21:00 UTC on Wednesday 11 March" in page.words(
        ".event"
    )
    assert page.words("[data-action=continue]") == "Play the event"


def test_its_hours_are_in_the_organisers_zone_on_each_side_of_a_clock_change(ann, bob):
    ann.set_event(opens="2026-03-07T19:00", closes="2026-03-08T19:00", zone="America/New_York")
    event = Event.objects.get()
    assert event.opens_at == datetime(2026, 3, 8, 0, tzinfo=UTC)
    assert event.closes_at == datetime(2026, 3, 8, 23, tzinfo=UTC)
    bob.client.cookies["gin_zone"] = "America/New_York"
    page = bob.post(event.get_absolute_url())
    assert "not open" in page.words(".notice")
    assert [(time["datetime"], time.text) for time in page.select(".event time")] == [
        ("2026-03-07T19:00:00-05:00", "19:00 EST on Saturday 7 March"),
        ("2026-03-08T19:00:00-04:00", "19:00 EDT on Sunday 8 March"),
    ]
    offered = ann.get(f"{ann.home}events/new/").select_one("#zone [selected]")
    assert offered["value"] == "America/New_York"


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"hands": 2}, "from 3 to 15 hands"),
        ({"hands": 16}, "from 3 to 15 hands"),
        ({"hands": "9" * 5000}, "from 3 to 15 hands"),
        ({"level": "wizard"}, "one of her levels"),
        ({"zone": "../../etc/passwd"}, "zone from the list"),
        ({"closes": ""}, "when it closes"),
        ({"closes": "next Friday"}, "a date and a time"),
        ({"closes": "2026-03-05T12:00+01:00"}, "a date and a time"),
        ({"closes": "9999-12-31T23:59", "zone": "Pacific/Honolulu"}, "Check the year"),
        ({"closes": "2026-03-04T13:00"}, "has passed"),
        ({"closes": "2026-03-04T14:05"}, "at least 10 minutes"),
        ({"closes": "2026-04-05T12:00"}, "up to 31 days"),
        ({"opens": "2026-03-06T12:00"}, "after it opens"),
        ({"opens": "2026-03-03T12:00"}, "has passed"),
        ({"opens": "2027-06-01T12:00"}, "a year ahead"),
        ({"closes": "2026-03-29T01:30", "zone": "Europe/London"}, "no 01:30 on 29 March"),
        ({"opens": "2026-10-25T01:30", "zone": "Europe/London"}, "comes twice"),
    ],
)
def test_bad_terms_are_named_and_nothing_typed_is_lost(ann, club, fields, fault):
    page = ann.set_event(**fields)
    (error,) = page.select(".notice.bad")
    assert fault in error.text
    assert page.select_one("[name=name]")["value"] == "The Cup"
    assert not Contest.objects.exists()


def test_an_opening_that_has_only_just_passed_is_now(ann, club):
    ann.set_event(opens="2026-03-04T13:58")
    assert Event.objects.get().opens_at.hour == 14


def test_a_club_plans_ten_at_a_time(ann, club):
    for _ in range(10):
        open_event(club)
    assert "can have 10 events" in ann.set_event().words(".notice.bad")


@pytest.mark.parametrize("level", Level)
def test_everyone_meets_the_loretta_that_it_was_set_with(ann, bob, level, monkeypatch):
    ann.set_event(level=level.value, hands=15)
    pinned = Opponent.latest(level)
    monkeypatch.setattr(Opponent, "latest", lambda level: Opponent(level, 99))
    assert "Hand 1 of 15" in bob.enter(Event.objects.get()).words(".stakes")
    assert bob.game.seats[1].loretta == pinned


def test_a_change_before_anyone_begins_deals_afresh_and_drops_a_par_on_its_way(ann, club):
    before = open_event(club)
    change(ann, before, **event_fields(hands=7, level="master", opens="2026-03-04T18:00"))
    assert contests.settle_par(before) == []
    event = Event.objects.get()
    assert (event.length, event.level, event.par, event.is_open) == (7, "master", None, False)
    assert event.seed != before.seed


def test_once_begun_only_the_name_and_the_close_can_change(ann, bob, club):
    event = open_event(club)
    bob.enter(event)
    page = change(ann, event, **event_fields(hands=7, name="From an old tab"))
    assert "has just begun" in page.words(".notice.bad")
    assert not page.select("[name=hands]")
    change(ann, event, name="The Plate", closes="2026-03-06T09:00", zone="Asia/Kolkata")
    after, closes_at = Event.objects.get(), datetime(2026, 3, 6, 3, 30, tzinfo=UTC)
    assert (after.name, after.seed, after.closes_at) == ("The Plate", event.seed, closes_at)


def test_cancelling_is_refused_once_someone_has_begun(ann, bob, club):
    spare, begun = open_event(club), open_event(club)
    bob.enter(begun)
    assert "is cancelled" in ann.post(f"{spare.get_absolute_url()}end/").words(".notice")
    assert "A member has begun" in ann.post(f"{begun.get_absolute_url()}end/").words("main")
    assert [contest.pk for contest in Contest.objects.all()] == [begun.pk]
    for page in (bob.get(spare.get_absolute_url()), bob.post(spare.get_absolute_url())):
        assert "may have cancelled it" in page.words("main")
        assert (page.response.status_code, page.words("h1")) == (404, "Thursday Knockers")
    with pytest.raises(IllegalError, match="cancelled"):
        events.enter(club.memberships.get(player=bob.player), spare)


def test_closing_early_ranks_those_who_have_finished(ann, bob, club):
    event = open_event(club)
    score(event, "Ann", 1, 2, 3)
    score(event, "Bob", 50)
    end = f"{event.get_absolute_url()}end/"
    assert "1 is still playing" in ann.get(end).words(".notice.bad")
    assert ann.post(end, do="close").words(".victor") == "Won by Ann"


def test_a_closed_event_cannot_be_changed(ann, club, clock):
    event = open_event(club)
    clock.shift(DAY)
    for path in ("change/", "end/"):
        page = ann.post(event.get_absolute_url() + path, **event_fields())
        assert page.words(".notice.bad") == events.HAS_CLOSED
    assert Event.objects.get().closes_at == event.closes_at


def test_it_cannot_be_prolonged_at_the_instant_of_its_close(club, clock):
    event = open_event(club)
    clock.move_to(event.closes_at - timedelta(seconds=2))
    with pytest.raises(IllegalError, match="has closed"):
        events.amend(club.memberships.get(), event, "Longer", event.closes_at + DAY, "UTC")

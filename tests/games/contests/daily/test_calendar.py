"""Each player has their own date. The clock is moved through months, clock changes and flights."""

import re
from datetime import date, datetime, timedelta
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.utils import timezone

from games.contests.daily import dates, days, upkeep
from games.contests.daily.queries import DaysPlayed
from games.contests.services import record_scores
from games.management.audit import _board_faults
from games.models import Attempt, Day, Game
from tests.games.contests.clubs.club import Member
from tests.games.contests.daily.field import board, finish, start_daily
from tests.visitor import Visitor

pytestmark = [pytest.mark.usefixtures("db", "easy_par"), pytest.mark.postgres]
LOS_ANGELES, KATHMANDU, KIRITIMATI = "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Kiritimati"
AUCKLAND = "Pacific/Auckland"
DAY = timedelta(days=1)


@pytest.fixture
def ann():
    return Member("Ann")


@pytest.fixture
def arrive(clock):
    """Puts a visitor in a zone, at a time on its wall clock."""

    def move(visitor, zone, wall):
        visitor.client.cookies["gin_zone"] = zone
        clock.move_to(datetime.fromisoformat(wall).replace(tzinfo=ZoneInfo(zone)).timestamp())

    return move


def offered(visitor):
    return re.search('data-day="(.+?)"', visitor.client.get("/daily/").text)[1]


def play(visitor, on=None):
    """Presses the button for the date on offer, or another, and finishes in five dead hands."""
    table = visitor.client.post("/daily/", {"day": on or offered(visitor)}).url
    game, now = Game.objects.filter(pk=table.split("/")[2]), timezone.now()
    game.get().hands.update(outcome="dead", finished_at=now)
    game.update(hand_number=5, finished_at=now)
    record_scores(Attempt.objects.filter(game__in=game))
    return game.get()


def streak(member):
    return DaysPlayed(member.player).streak()


def ranked_dates(member):
    ranked = member.player.attempts.filter(ranked=True).order_by("day")
    return [str(on) for on in ranked.values_list("day__date", flat=True)]


@pytest.mark.parametrize(
    ("zone", "first", "length"),
    [
        pytest.param(LOS_ANGELES, date(2026, 3, 1), 31, marks=pytest.mark.slow),
        pytest.param(KATHMANDU, date(2026, 3, 1), 31, marks=pytest.mark.slow),
        pytest.param(KIRITIMATI, date(2026, 3, 1), 31, marks=pytest.mark.slow),
        (LOS_ANGELES, date(2026, 3, 7), 3),
        (LOS_ANGELES, date(2026, 10, 31), 3),
    ],
)
def test_playing_morning_and_evening_by_turns_keeps_the_streak(arrive, zone, first, length):
    arrive(Visitor(), zone, f"{first} 00:00")
    ann, played = Member("Ann"), [str(first + ahead * DAY) for ahead in range(length)]
    for count, on in enumerate(played):
        arrive(ann, zone, f"{on} {'23:50' if count % 2 else '00:10'}")
        assert (offered(ann), streak(ann)) == (on, count)
        assert play(ann, on) == play(ann, on)
    upkeep.sweep()
    assert (ranked_dates(ann), streak(ann), list(_board_faults())) == (played, length, [])


@pytest.mark.parametrize(
    ("zone", "on", "hours"),
    [
        (LOS_ANGELES, "2026-03-08", 23),
        (LOS_ANGELES, "2026-11-01", 25),
        # Havana's clocks jump from midnight to one.
        ("America/Havana", "2026-03-07", 24),
    ],
)
def test_the_countdown_allows_for_a_change_of_the_clocks(you, arrive, clock, zone, on, hours):
    arrive(you, zone, f"{on} 00:00")
    left = int(you.get("/daily/").select_one("[data-seconds-left]")["data-seconds-left"])
    assert round(left / 3600) == hours
    clock.shift(left)
    assert offered(you) == str(date.fromisoformat(on) + DAY)


@pytest.mark.parametrize(
    ("now", "open_days"),
    [("09:59", [3, 4]), ("10:00", [3, 4, 5]), ("12:59", [3, 4, 5]), ("13:00", [4, 5])],
)
def test_two_or_three_dates_are_open(clock, now, open_days):
    clock.move_to(f"2026-03-04 {now}Z")
    stored = [days.ensure_day(date(2026, 3, number)) for number in range(1, 8)]
    assert [day.date for day in stored if day.is_open] == dates.open_dates()
    assert [on.day for on in dates.open_dates()] == open_days


def test_a_flight_that_skips_a_date_leaves_it_to_be_played(ann, arrive):
    arrive(ann, LOS_ANGELES, "2026-03-04 21:00")
    play(ann)
    arrive(ann, AUCKLAND, "2026-03-06 08:00")
    assert (offered(ann), streak(ann)) == ("2026-03-06", 1)
    play(ann)
    notice = ann.get("/daily/").select_one(".left-open")
    assert "until 02:00 NZDT on Saturday 7 March" in notice.text
    assert (
        ann.get(notice.select_one("a")["href"]).words("[data-action=continue]")
        == "Play Thursday’s deal"
    )
    play(ann, "2026-03-05")
    assert (len(ranked_dates(ann)), streak(ann), ann.get("/daily/").select(".left-open")) == (
        3,
        3,
        [],
    )


def test_a_flight_that_repeats_a_date_gives_no_second_attempt(ann, arrive):
    arrive(ann, AUCKLAND, "2026-03-05 09:00")
    play(ann)
    arrive(ann, AUCKLAND, "2026-03-06 00:30")
    friday = play(ann)
    arrive(ann, LOS_ANGELES, "2026-03-05 16:00")
    assert "Streak 2 days" in ann.get("/daily/").words(".tiles")
    assert "Your result" in ann.get("/daily/2026-03-06/").words()
    play(ann)
    arrive(ann, LOS_ANGELES, "2026-03-06 09:00")
    assert (play(ann), Game.objects.count(), streak(ann)) == (friday, 2, 2)


def test_the_week_and_the_year_turn_at_each_players_midnight(ann, arrive):
    bo = Member("Bo")
    club = ann.found()
    bo.join(club)
    arrive(ann, LOS_ANGELES, "2028-12-31 08:00")
    bo.client.cookies["gin_zone"] = KIRITIMATI
    for member in (ann, bo):
        member.client.force_login(member.player.user)
        play(member)
    for member, name, day, month in (
        (ann, "Ann", "31 Dec 2028", "December 2028"),
        (bo, "Bo", "1 Jan 2029", "January 2029"),
    ):
        assert [row[1] for row in board(member, board="week") if row[0]] == [f"{name} you"]
        assert [member.table(board=span)[0][1] for span in ("day", "week", "month")] == [name] * 3
        assert member.get("/daily/calendar/").words("h1") == month
        assert day in member.get("/daily/").words("#share-text")
    arrive(ann, LOS_ANGELES, "2029-01-01 08:00")
    play(ann)
    assert "Final." in ann.get("/daily/leaderboard/", board="week", day="2028-12-31").words()
    assert (streak(ann), len(ann.table(board="week")), list(_board_faults())) == (2, 2, [])


@pytest.mark.parametrize("has_own", [False, True])
def test_a_guest_who_signs_in_from_another_zone_has_one_attempt_a_date(you, arrive, has_own):
    you.sign_up("Ann")
    arrive(you, LOS_ANGELES, "2026-03-04 18:00")
    play(you)
    guest = Visitor()
    guest.client.cookies["gin_zone"] = AUCKLAND
    thursday = play(guest)
    if has_own:
        arrive(you, LOS_ANGELES, "2026-03-05 00:30")
        thursday = play(you)
    guest.sign_in("Ann")
    arrive(you, LOS_ANGELES, "2026-03-05 02:00")
    ann = Member("Ann")
    assert (play(you), ranked_dates(ann), streak(ann)) == (
        thursday,
        ["2026-03-04", "2026-03-05"],
        2,
    )


def test_a_form_starts_the_date_that_its_page_showed_while_that_is_open(ann, arrive):
    arrive(ann, AUCKLAND, "2026-03-05 23:59")
    shown = ann.get("/daily/").select_one(".billing [name=day]")["value"]
    arrive(ann, AUCKLAND, "2026-03-06 00:01")
    assert (offered(ann), str(play(ann, shown).day)) == ("2026-03-06", "2026-03-05")
    arrive(ann, AUCKLAND, "2026-03-09 12:00")
    assert "Play it as practice" in ann.post("/daily/", day="2026-03-06").words()
    assert Game.objects.count() == 1


def test_a_date_that_has_not_begun_for_you_cannot_be_started(you, arrive):
    arrive(you, LOS_ANGELES, "2026-03-04 18:00")
    finish("Kiri", 5, date(2026, 3, 5))
    for url in ("/daily/2026-03-05/", "/puzzles/day/2026-03-05/"):
        assert "For you it is still Wednesday" in you.get(url).words()
    for url in ("/daily/", "/daily/2026-03-05/"):
        assert you.client.post(url, {"day": "2026-03-05"}).status_code == 404
    assert you.client.get("/puzzles/day/").url == "/puzzles/day/2026-03-04/"
    assert Game.objects.count() == 1


def test_no_open_date_shows_its_seed_or_its_play_in_any_zone(you, clock):
    clock.move_to("2026-03-05 11:00Z")
    attempts = [finish("Bo", 5, on) for on in dates.open_dates()]
    assert len(attempts) == 3
    for zone in (KIRITIMATI, "Etc/GMT+12"):
        you.client.cookies["gin_zone"] = zone
        for attempt in attempts:
            url = attempt.day.get_absolute_url()
            assert attempt.day.seed not in str(you.get(url))
            for page in ("par/1/", f"{attempt.player_id}/1/"):
                assert you.client.get(url + page).status_code in (404, 409)
            you.client.post(url)
    assert set(Game.objects.values_list("kind", flat=True)) == {"daily"}


@pytest.mark.parametrize("cookie", [None, "", "Mars/Olympus", "../../etc/passwd", "Pacific", "%00"])
def test_an_unknown_zone_is_the_sites(you, settings, cookie):
    settings.TIME_ZONE = AUCKLAND
    if cookie is not None:
        you.client.cookies["gin_zone"] = cookie
    assert offered(you) == "2026-03-05"


def test_the_settings_take_a_zone_and_every_time_follows_it(you):
    start_daily(you)
    assert you.get("/settings/").select(f"noscript [name=zone] [value='{KATHMANDU}']")
    for zone in (KATHMANDU, "Mars/Olympus"):
        assert (
            you.post("/settings/", zone=zone).select_one("[name=zone] [selected]").text == KATHMANDU
        )
    assert "until 18:45 Kathmandu time on Thursday 5 March" in you.get("/daily/").words()
    assert "4 Mar 2026, 19:45" in you.get("/history/").words()


def test_an_upgrade_widens_the_days_to_come_and_leaves_one_whose_cards_are_out(ann, arrive):
    for number in (4, 5, 6):
        start = datetime.fromisoformat(f"2026-03-0{number} 00:00Z")
        day = Day.objects.filter(pk=days.ensure_day(start.date()).pk)
        day.update(opens_at=start, closes_at=start + timedelta(hours=25))
    finish("Ann", 5)
    arrive(ann, LOS_ANGELES, "2026-03-04 19:00")
    finish("Ann", 7, date(2026, 3, 5))
    import_module("games.migrations.0025_own_calendar").widen_hours(apps, None)
    fourth, *later = Day.objects.order_by("date")
    assert [(day.opens_at, day.closes_at) for day in later] == [
        (dates.opens_at(day.date), dates.closes_at(day.date)) for day in later
    ]
    assert Game.objects.get(day="2026-03-05").secret_until == later[0].closes_at
    page = ann.get("/daily/")
    assert (fourth.is_over, page.words("[data-action=continue]")) == (True, "Play it as practice")
    assert (len(ranked_dates(ann)), streak(ann)) == (2, 2)

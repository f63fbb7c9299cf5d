"""What a tournament leaves behind: its repeat, its files, the season, the export and the audit."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical

from games.contests.clubs import events
from games.contests.tournaments import progress
from games.contests.tournaments.audit import tournament_faults
from games.models import Entrant, Pairing, Tournament, User
from tests.games.contests.clubs.club import open_event, score
from tests.games.contests.tournaments.evening import (
    enter,
    organiser_of,
    play_out,
    start,
    under_way,
)

WEEKLY = {"name": "Thursday", "starts": "2026-03-26T19:30", "zone": "Europe/London", "weekly": "on"}


def next_one():
    return Tournament.objects.get(repeats=True)


def test_a_repeat_keeps_its_local_time_when_the_clocks_change(club, ann, bob):
    ann.post(f"{ann.home}tournaments/new/", **WEEKLY)
    first = next_one()
    for name in ("Ann", "Bob"):
        enter(first, name)
    start(first)
    assert next_one().starts_at == datetime(2026, 4, 2, 18, 30, tzinfo=UTC)
    assert (next_one().rounds, next_one().entrants.count()) == (None, 0)
    ann.post(f"{next_one().get_absolute_url()}manage/", do="end")
    assert next_one().starts_at == datetime(2026, 4, 9, 18, 30, tzinfo=UTC)
    ann.post(f"{next_one().get_absolute_url()}manage/", do="end-all")
    assert not Tournament.objects.filter(repeats=True).exists()


def test_weeks_that_pass_in_an_outage_are_not_made_up(club, ann, time_machine):
    ann.post(f"{ann.home}tournaments/new/", **WEEKLY)
    time_machine.shift(timedelta(weeks=10))
    progress.move_all_on()
    assert (Tournament.objects.count(), str(next_one().local_date)) == (2, "2026-05-14")


def test_another_reader_finds_the_calendar_files_local_times(club, ann, tmp_path):
    ann.post(f"{ann.home}tournaments/new/", **WEEKLY | {"name": "Gin; and, tonic"})
    text = ann.csv(f"{next_one().get_absolute_url()}calendar.ics")
    assert "DTSTART;TZID=Europe/London:20260326T193000\r\n" in text
    assert "SUMMARY:Gin\\; and\\, tonic\\, Thursday Knockers\r\n" in text
    lines = text.replace("\r\n ", "").splitlines()
    (file := tmp_path / "zone.ics").write_text("\n".join(lines))
    first = datetime(2026, 3, 26, 19, 30, tzinfo=tzical(str(file)).get("Europe/London"))
    (rule,) = (line for line in lines if line.startswith("RRULE"))
    starts = rrulestr(rule, dtstart=first)
    assert [f"{starts[week].astimezone(UTC):%H:%M}" for week in (0, 1, 31)] == [
        "19:30",
        "18:30",
        "19:30",
    ]


def test_a_name_is_never_a_formula(club, ann):
    cup = under_way(club, "Ann Bob")
    User.objects.filter(username="Bob").update(username="-1-1")
    play_out(cup)
    for address in (f"{cup.get_absolute_url()}results.csv", f"{ann.home}season.csv"):
        assert ",'-1-1," in ann.csv(address)


def test_a_crosstable_has_every_result(club, ann):
    cup = play_out(under_way(club, "Ann Bob Cy", format="round-robin"))
    assert ann.get(f"{cup.get_absolute_url()}crosstable/").rows(".standings tbody") == [
        ["1 Ann", "3", "+50", "", "W 25–0", "W 25–0"],
        ["2 Bob", "2", "0", "L 0–25", "", "W 25–0"],
        ["3 Cy", "1", "−50", "L 0–25", "L 0–25", ""],
    ]
    swiss = play_out(under_way(club, "Ann Bob"))
    rows = ann.get(f"{swiss.get_absolute_url()}crosstable/").rows(".standings tbody")
    assert [row[-1] for row in rows] == ["W 25–0 v 2", "L 0–25 v 1"]


def test_a_season_adds_up_tournaments_and_events_between_its_dates(
    club, ann, bob, time_machine, monkeypatch
):
    monkeypatch.setattr("games.contests.services.play_par", lambda contest: [0] * contest.length)
    play_out(under_way(club, "Ann Bob Cy", format="round-robin"))
    time_machine.shift(timedelta(days=2))
    event = open_event(club)
    score(event, "Bob", 9, 0, 0)
    score(event, "Cy", 1, 0, 0)
    events.close_now(organiser_of(club), event)
    address, later = f"{ann.home}season/", {"first": "2026-03-05", "last": "2026-06-30"}
    assert bob.get(address).rows(".standings tbody") == [
        ["1", "Bob", "2", "1", "4"],
        ["2", "Ann", "1", "1", "3"],
        ["3", "Cy", "2", "0", "2"],
    ]
    assert bob.post(address, **later).response.status_code == 409
    ann.post(address, **later)
    assert bob.csv(f"{ann.home}season.csv").split()[1:] == ["1,Bob,1,1,2", "2,Cy,1,0,1"]
    assert "ends after it begins" in bob.get(address, first="2027-01-01").words(".bad")


def test_a_players_export_has_their_rounds_and_nobody_elses_name(club, ann):
    cup = play_out(under_way(club, "Ann Bob"))
    (entry,) = json.loads(ann.download("json"))["tournaments"]
    assert (entry["name"], entry["club"], entry["rank"]) == ("The Cup", "Thursday Knockers", 1)
    game = str(cup.pairings.get().game_id)
    assert entry["rounds"] == [
        {"round": 1, "game": game, "bye": False, "won": True, "points_for": 25, "points_against": 0}
    ]


def test_a_deleted_account_leaves_its_results_and_no_name(club, ann, bob):
    cup = play_out(under_way(club, "Ann Bob"))
    ann.delete_account()
    page = bob.get(cup.get_absolute_url())
    assert page.words(".next-step h2") == "Won by A former player"
    assert "Ann " not in page.words("main")
    assert list(tournament_faults()) == []


@pytest.mark.parametrize(
    ("model", "damage", "fault"),
    [
        (Entrant, {"rank": 1}, "its ranks do not follow from its results"),
        (Pairing, {"first_points": 7}, "round 1, table 1 does not have its game’s result"),
        (Pairing, {"won": ""}, "round 1, table 1 has no result, and its round is over"),
    ],
)
def test_the_audit_finds_what_does_not_follow(club, model, damage, fault):
    cup = play_out(under_way(club, "Ann Bob"))
    model.objects.update(**damage)
    assert f"Tournament {cup.pk}: {fault}" in list(tournament_faults())

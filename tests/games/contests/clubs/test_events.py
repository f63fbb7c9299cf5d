"""Playing an event, and what it comes to."""

import json

import pytest
from django.db.models import F

from engine.loretta import Level
from games import jobs
from games.contests.clubs.queries import events_waiting_for
from games.management import audit
from games.models import Attempt, Event, Player, Standing
from tests.games.contests.clubs.club import DAY, Member, enrol, open_event, score

pytestmark = pytest.mark.postgres


@pytest.fixture
def event(bob, club):
    enrol(club, "Cy", "Di")
    return open_event(club)


@pytest.fixture
def played(event):
    """Bob and Cy tie ahead of Ann, and Di stops after one hand."""
    score(event, "Ann", -5, 0, 3)
    score(event, "Bob", 20, -4, 4)
    score(event, "Cy", 6, 7, 7)
    score(event, "Di", 30)
    return event


def standings(member, event, **query):
    return member.get(event.get_absolute_url(), **query).rows(".standings tbody")


def names(member, event):
    return [row[0] for row in standings(member, event)]


def test_from_the_table_back_to_the_event_and_into_the_viewer(ann, bob, event, clock):
    assert ann.enter(event).words(".hand") == bob.enter(event).words(".hand")
    first = bob.game
    bob.enter(event)
    assert bob.game == first
    ending = bob.play_until("game-over", Level.EXPERT)
    page = bob.get(ending.select_one(".ending form")["action"])
    assert (page.words("h1"), len(page.rows(".own-hands tbody"))) == ("The Cup", 3)
    assert bob.get("/history/", kind="contest").words(".list p > a") == "The Cup, Thursday Knockers"

    clock.shift(DAY)
    page = ann.get(event.get_absolute_url())
    watched = ann.get(event.get_absolute_url() + page.select(".is-wide a")[1]["href"], step=999)
    assert (watched.words("h1"), watched.words(".hands")) == ("Bob , The Cup", "1 2 3")
    assert ann.get(f"{event.get_absolute_url()}par/3/").select("#viewer")
    assert "closed before you had finished" in ann.reload().words(".unranked")
    assert list(audit.all_faults()) == []


def test_while_open_it_shows_totals(ann, played):
    assert standings(ann, played) == [["1", "Bob", "+20"], ["1", "Cy", "+20"], ["3", "Ann", "−2"]]
    assert (
        "3 of 4 have finished. 1 is part of the way" in ann.get(played.get_absolute_url()).words()
    )


def test_once_closed_it_shows_every_hand(ann, played, clock):
    clock.shift(DAY)
    assert standings(ann, played) == [
        ["1 Bob", "+20", "+20", "−4", "+4"],
        ["1 Cy", "+20", "+6", "+7", "+7"],
        ["3 Ann", "−2", "−5", "0", "+3"],
        ["– Di", "Unfinished", "+30", "", ""],
        ["Par Master", "+10", "+10", "0", "0"],
        ["Average", "+13", "+7", "+1", "+5"],
    ]
    assert "Won by Bob and Cy 3 ranked" in ann.get(f"{ann.home}events/").words(".list")


def test_only_the_hands_finished_before_the_close_can_be_watched(ann, played, clock):
    clock.shift(DAY)
    late = Attempt.objects.get(score=None)
    late.game.hands.filter(number=2).update(outcome="dead", finished_at=played.closes_at)
    urls = [f"{played.get_absolute_url()}{late.player_id}/{number}/" for number in (1, 2, 3)]
    assert [ann.client.get(url).status_code for url in urls] == [200, 404, 404]
    assert standings(ann, played)[3] == ["– Di", "Unfinished", "+30", "", ""]


def test_one_that_nobody_played_closes_empty(ann, event, clock):
    clock.shift(DAY)
    assert "Nobody was ranked" in ann.get(ann.home).words("main")
    assert "There are no results" in ann.post(event.get_absolute_url()).words("main")
    assert not Attempt.objects.exists()


def test_a_large_field_is_paged_with_the_unfinished_last(ann, club, event, clock):
    for number in range(21):
        enrol(club, f"M{number}")
        score(event, f"M{number}", number + 1, 0, 0)
    score(event, "Ann", -1, 0, 0)
    score(event, "Bob", 99)
    clock.shift(DAY)
    assert "You are 22nd, on page 2" in ann.get(event.get_absolute_url()).words(".notice")
    assert [row[0] for row in standings(ann, event, page=2)[:3]] == ["21 M0", "22 Ann", "– Bob"]


def test_the_rounds_prepare_and_close_it(played, clock, pars_played, monkeypatch):
    monkeypatch.setattr("games.contests.daily.days.prepare_days", lambda: None)
    assert pars_played == []
    jobs.sweep()
    assert Event.objects.filter(par=[10, 0, 0], closed_at=None).exists()
    clock.shift(DAY)
    jobs.sweep()
    assert (Event.objects.filter(closed_at=None).count(), pars_played) == (0, [played.pk])


def test_setting_one_asks_the_workers_for_its_par(
    club, monkeypatch, django_capture_on_commit_callbacks
):
    monkeypatch.setattr("games.support.redis_link.enqueue", lambda name: getattr(jobs, name)())
    with django_capture_on_commit_callbacks(execute=True):
        open_event(club)
    assert Event.objects.get().par == [10, 0, 0]


def test_no_guests_request_plays_its_par(you, club, played, clock, pars_played):
    clock.shift(DAY)
    for url in ("/", "/clubs/", f"/clubs/join/{club.token}/", "/daily/", played.get_absolute_url()):
        you.get(url)
    assert played.pk not in pars_played


def test_a_score_lost_in_a_crash_is_taken_in(ann, event):
    score(event, "Ann", 1, 1, 1)
    Attempt.objects.update(score=None, ranked=False)
    assert standings(ann, event) == [["1", "Ann", "+3"]]


def test_one_removed_in_mid_event_drops_out_and_has_no_second_attempt(ann, bob, club, played):
    ann.remove(bob)
    assert standings(ann, played) == [["1", "Cy", "+20"], ["2", "Ann", "−2"]]
    assert "Unranked attempt" in bob.get("/history/").words(".list")
    ann.post(f"{ann.home}members/{bob.player.pk}/let-back/")
    bob.join(club)
    assert standings(ann, played)[0] == ["1", "Bob", "+20"]
    assert bob.player.games.count() == 1


def test_one_who_leaves_may_finish_but_is_not_ranked(ann, bob, event, clock):
    bob.enter(event)
    bob.leave()
    ending = bob.play_until("game-over")
    assert "membership of the club ended" in ending.words(".ending .unranked")
    assert bob.home not in str(ending)
    clock.shift(DAY)
    assert standings(ann, event) == []
    assert ann.client.get(f"{event.get_absolute_url()}{bob.player.pk}/1/").status_code == 404


def test_leaving_keeps_a_closed_event_as_it_was_even_before_it_is_swept(ann, bob, played, clock):
    clock.shift(DAY)
    bob.leave()
    assert names(ann, played)[:3] == ["1 Bob", "1 Cy", "3 Ann"]
    assert ann.get(f"{played.get_absolute_url()}{bob.player.pk}/1/").select("#viewer")


def test_a_deleted_account_leaves_a_gap_in_a_closed_event(ann, bob, event, clock):
    score(event, "Bob", 9, 0, 0)
    score(event, "Ann", 1, 0, 0)
    clock.shift(DAY)
    jobs.sweep()
    bob.delete_account()
    page = ann.get(event.get_absolute_url())
    assert page.words(".victor") == "Won by A former player"
    assert names(ann, event) == ["A former player account deleted", "2 Ann", "Par Master"]
    assert "came 2nd of 2" in page.words(".event")
    assert "Bob" not in page.words() + ann.csv(f"{event.get_absolute_url()}results.csv")
    assert list(audit._event_faults()) == []


def test_the_average_is_of_the_scores_that_are_shown(ann, bob, played, clock):
    clock.shift(DAY)
    jobs.sweep()
    bob.delete_account()
    assert standings(ann, played)[-1] == ["Average", "+9", "0", "+4", "+5"]


def test_the_close_is_told_once_in_mid_hand_and_then_marked(bob, event, clock):
    bob.enter(event)
    assert not bob.send(do="sort", in_time="1").select(".unranked")
    assert bob.page.select("[name=in_time]")
    clock.shift(DAY)
    assert "the event closed before" in bob.send(do="sort", in_time="1").words(".unranked")
    assert not bob.page.select("[name=in_time]")
    assert not bob.send(do="sort").select(".unranked")
    assert "Unranked" in bob.page.words(".stakes")


def test_the_first_finisher_sees_par_though_no_worker_has_played_it(bob, event):
    game = score(event, "Bob", 1, 1)
    bob.sit(bob.get(game.get_absolute_url()))
    game.chairs.update(hand_shown=3)
    bob.reload()
    assert "a par of +10" in bob.play_until("game-over").words(".ending")


def test_a_new_name_reaches_the_games(ann, bob, event):
    score(event, "Bob", 1)
    change = {"name": "The Plate", "closes": "2026-03-06T09:00", "zone": "UTC"}
    ann.post(f"{event.get_absolute_url()}change/", **change)
    assert bob.get("/history/").words(".list p > a") == "The Plate, Thursday Knockers"
    ann.post(f"{ann.home}manage/", name="Friday Gin")
    assert bob.get("/history/").words(".list p > a") == "The Plate, Friday Gin"


@pytest.mark.parametrize("has_closed", [True, False])
def test_a_rank_and_par_outlast_the_club(ann, bob, played, clock, has_closed):
    clock.shift(DAY if has_closed else DAY / 2)
    ann.post(f"{ann.home}close/")
    assert "Ranked attempt" in ann.get("/history/").words(".list")
    game = ann.player.games.get()
    page = ann.get(f"/history/{game.pk}/")
    assert ("You came 3rd of 3" in page.words(), game.is_secret) == (True, False)
    assert "par +10" in ann.get(page.select_one("[href*='/par/']")["href"]).words(".beside-par")
    (kept,) = json.loads(ann.download("json"))["events"]
    assert (kept["club"], kept["score"], kept["rank"]) == (None, -2, 3)
    bob.delete_account()
    assert "You came 3rd of 3" in ann.get(f"/history/{game.pk}/").words()


def test_a_game_whose_attempt_went_with_its_club_is_not_called_unranked(ann, played):
    Attempt.objects.all().delete()
    page = ann.get(f"/history/{ann.player.games.get().pk}/")
    assert "Event of a closed club" in page.words()
    assert not page.select("[href*='/par/']")


def test_a_deleted_account_leaves_none_in_an_open_one(ann, bob, played):
    bob.delete_account()
    assert standings(ann, played) == [["1", "Cy", "+20"], ["2", "Ann", "−2"]]


def test_staff_can_hide_an_attempt(
    ann, bob, played, clock, admin_client, django_capture_on_commit_callbacks
):
    clock.shift(DAY)
    jobs.sweep()
    data = {"action": "hide", "_selected_action": bob.player.attempts.get().pk}
    with django_capture_on_commit_callbacks(execute=True):
        admin_client.post("/admin/games/attempt/", data)
    assert names(ann, played)[:2] == ["1 Cy", "2 Ann"]


def test_the_audit_finds_a_wrong_rank(played, clock):
    clock.shift(DAY)
    jobs.sweep()
    Standing.objects.update(rank=F("position"))
    assert list(audit._event_faults()) == [
        f"Event {played.pk}: its ranks do not follow from its scores"
    ]


def test_the_csv_is_safe_in_a_spreadsheet(ann, club, event, clock):
    Event.objects.update(name='=HYPERLINK("x","é")')
    enrol(club, "-Zoë")
    score(event, "-Zoë", -5, 1, 1)
    score(event, "Bob", 4)
    url, lead = (
        f"{event.get_absolute_url()}results.csv",
        'Thursday Knockers,"\'=HYPERLINK(""x"",""é"")",',
    )
    assert ann.csv(url).splitlines()[1:] == [f"{lead}1,'-Zoë,-3", f"{lead},Par,10"]
    clock.shift(DAY)
    assert ann.csv(url).splitlines() == [
        "\ufeffclub,event,rank,player,score,hand_1,hand_2,hand_3",
        f"{lead}1,'-Zoë,-3,-5,1,1",
        f"{lead},Bob,,4,,",
        f"{lead},Par,10,10,0,0",
    ]
    disposition = ann.client.get(url)["Content-Disposition"]
    assert disposition == "attachment; filename*=utf-8''hyperlinkx%C3%A9-results.csv"


def test_the_export_has_a_players_own_part_and_nobody_elses(ann, bob, played, clock):
    assert not {"clubs", "events"} & set(json.loads(Member("Eve").download("json")))
    clock.shift(DAY)
    jobs.sweep()
    ann.remove(bob)
    own, removed = (json.loads(one.download("json")) for one in (ann, bob))
    assert [(one["name"], one["organiser"]) for one in own["clubs"]] == [
        ("Thursday Knockers", True)
    ]
    assert [(one["name"], one["score"], one["rank"]) for one in own["events"]] == [
        ("The Cup", -2, 3)
    ]
    assert (own["daily"], "Bob" in json.dumps(own)) == ([], False)
    assert [one["name"] for one in removed["removed_from"]] == ["Thursday Knockers"]


def test_what_waits_for_a_player_is_one_query(ann, bob, club, event, django_assert_num_queries):
    sooner, finished = open_event(club, lasts=DAY / 2), open_event(club)
    ann.set_event(opens="2026-03-05T09:00")
    open_event(Member("Eve").found())
    score(event, "Bob", 5)
    score(finished, "Bob", 1, 2, 3)
    score(sooner, "Ann", 1, 2, 3)
    with django_assert_num_queries(1):
        waiting = [(one.pk, one.club, one.hand_reached) for one in events_waiting_for(bob.player)]
    assert waiting == [(sooner.pk, club, None), (event.pk, club, 2)]
    assert not events_waiting_for(Player.objects.create())

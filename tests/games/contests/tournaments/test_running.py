"""A tournament from its form to its end, through its pages."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import jobs
from games.contests.clubs import members
from games.contests.tournaments import planning, progress
from games.management.audit import all_faults
from games.models import Chair, Game, Pairing, Tournament, User
from games.support import limits
from tests.engine.positions import WORKED
from tests.games.contests.clubs.club import Member, account
from tests.games.contests.tournaments.evening import (
    HOUR,
    enter,
    finish_round,
    organiser_of,
    paired,
    plan,
    play_out,
    set_up,
    standings,
    start,
    table_of,
    told,
    under_way,
    win,
)
from tests.games.friends.pair import Friend, dealt

MINUTE = timedelta(minutes=1)


@pytest.fixture
def wait(time_machine):
    """Lets minutes pass, with the job coming round in each."""

    def minutes_pass(minutes):
        for _ in range(minutes):
            time_machine.shift(MINUTE)
            jobs.move_tournaments_on()

    return minutes_pass


def headline(member, tournament):
    return member.get(tournament.get_absolute_url()).words(".next-step h2")


def test_the_named_fields_and_buttons_alone_run_a_tournament(ann, bob):
    fields = {"name": "The Cup", "format": "round-robin", "rounds": "", "hands": 1, "pace": "live"}
    address = ann.client.post(f"{ann.home}tournaments/new/", fields).url
    assert told("Bob") == ["The Cup is open for entries at Thursday Knockers"]
    for member in (ann, bob):
        assert member.get(address).words("[data-action=continue]") == "Enter"
        member.post(address)
    assert not bob.get(address).select("[value=start]")
    assert ann.get(address).select("button[name=do][value=start]")
    with dealt(WORKED):
        assert ann.post(address, do="start").words("[data-action=continue]") == "To your table"
    assert told("Bob") == ["You play Ann in round 1 of The Cup"]
    for member in (ann, bob):
        member.sit(member.post(address))
    (ann if ann.page.moves else bob).play("take, knock QD")
    while ann.reload().phase != "game-over":
        ann.carry_on()
    assert ann.page.select_one("[data-action=continue]").find_parent("form")["action"] == address

    winner = Chair.objects.get(seat=ann.game.winner)
    high, low = winner.points
    assert ann.csv(f"{address}results.csv").lstrip("\ufeff").split() == [
        "rank,player,wins,losses,points_for,points_against",
        f"1,{winner},1,0,{high},{low}",
        f"2,{winner.other},0,1,{low},{high}",
    ]
    assert bob.get(address).words(".next-step h2") == f"Won by {winner}"
    assert f"won by {winner}" in bob.get("/tournaments/").words(".list")
    assert list(all_faults()) == []


def test_the_form_works_as_it_comes_and_says_how_long_it_will_take(ann, club):
    address = f"{ann.home}tournaments/new/"
    page = ann.get(address)
    assert page.words("#estimate") == "With 4 players: 3 rounds, in about 40 min."
    sent = page.select(".tournament-form input:is([checked], :not([type=radio], [type=checkbox]))")
    ann.post(address, **{field["name"]: field.get("value", "") for field in sent})
    cup = Tournament.objects.get()
    assert (cup.name, cup.terms) == (
        "Gin night",
        "Round robin, games of 3 hands, in an evening, on screen",
    )
    assert cup.starts_at == timezone.now() + 7.5 * HOUR
    terms = {"format": "swiss", "rounds": 5, "hands": 5, "cards": "real"}
    answer = ann.client.get(address, terms, headers={"HX-Request": "true"})
    assert answer.text.strip() == "With 4 players: 5 rounds, in about 2 h 35 min."


@pytest.mark.parametrize(
    ("field", "reason"),
    [
        ({"name": "x" * 41}, "at most 40"),
        ({"name": "www.casino.com"}, "web address"),
        ({"format": "knockout"}, "round robin or Swiss"),
        ({"rounds": 16}, "from 1 to 15"),
        ({"hands": 2}, "1, 3 or 5"),
        ({"starts": "2026-03-01T19:00"}, "has passed"),
        ({"starts": "2026-03-29T01:30", "zone": "Europe/London"}, "clocks go forward"),
    ],
)
def test_a_bad_field_is_explained(ann, club, field, reason):
    page = ann.post(f"{ann.home}tournaments/new/", **{"name": "The Cup"} | field)
    assert reason in page.words(".notice.bad")
    assert not Tournament.objects.exists()


def test_early_entrants_are_reminded_and_only_those_who_check_in_are_paired(club, ann, bob, wait):
    cup = set_up(club, "Ann Bob Cy", starts_in=61 * MINUTE)
    assert headline(ann, cup) == "You are entered"
    wait(10)
    enter(cup, "Di")
    wait(21)
    assert told("Bob") == ["The Cup starts soon: check in now, to be paired"]
    assert told("Di") == ["The Cup starts soon: you are checked in"]
    assert bob.get("/").words("main .gold").startswith("Check in")
    assert ann.post(cup.get_absolute_url()).words(".next-step h2") == "You are checked in"
    wait(30)
    cup.refresh_from_db()
    assert paired(cup) == {"Ann", "Di"}
    assert headline(bob, cup) == "Check in, to be paired"


def test_nobody_is_called_checked_in_or_urged_to_start_before_the_check_in(club, ann, wait):
    cup = set_up(club, "Ann Bob", starts_in=59 * MINUTE)
    address = cup.get_absolute_url()

    def shown():
        page = ann.get(address)
        status = ann.get(f"{address}manage/").select_one(".who .small").text
        return page.words(".start .small"), status, bool(page.select(".start .gold"))

    assert shown() == ("2 entered", "Entered", False)
    wait(30)
    assert shown() == ("2 checked in", "Checked in", True)


def test_an_outage_over_the_check_in_puts_the_start_back(club, time_machine, wait):
    cup = set_up(club, "Ann Bob", starts_in=2 * HOUR)
    time_machine.shift(5 * HOUR)
    wait(1)
    for name in ("Ann", "Bob"):
        enter(cup, name)
    wait(9)
    assert not Pairing.objects.exists()
    wait(1)
    assert Pairing.objects.count() == 1


def test_it_waits_a_while_for_a_second_player_and_is_then_called_off(club, ann, wait):
    cup, other = set_up(club, "Ann"), set_up(club, "Bob")
    wait(40)
    enter(other, "Cy")
    wait(5)
    assert headline(ann, cup) == "It was called off"
    assert Pairing.objects.get().tournament == other


def test_the_page_alone_carries_a_tournament_on(club, ann, time_machine):
    cup = under_way(club, "Ann Bob Cy Di")
    for game in Game.objects.all():
        Game.objects.filter(pk=game.pk).update(finished_at=timezone.now(), winner=0)
    assert "Round 2 starts in 1:00" in ann.get(cup.get_absolute_url()).words(".next-step")
    time_machine.shift(MINUTE)
    assert headline(ann, cup).startswith("You play")


def test_moving_on_again_changes_nothing(club):
    cup = under_way(club, "Ann Bob Cy")
    before = list(Pairing.objects.values()), list(Game.objects.values())
    progress.move_on(cup)
    assert (list(Pairing.objects.values()), list(Game.objects.values())) == before


def test_start_is_refused_in_a_round_to_a_member_and_without_a_field(club, ann, bob):
    cup = set_up(club, "Ann")
    address = cup.get_absolute_url()
    assert "needs two players" in ann.post(address, do="start").words(".bad")
    bob.post(address)
    assert "Only the club’s organiser or a deputy" in bob.post(address, do="start").words(".bad")
    ann.post(address, do="start")
    assert "Round 1 is still being played" in ann.post(address, do="start").words(".bad")
    assert bob.get(address).words(".log .who").startswith("Ann started round 1.")


def test_a_bye_is_a_win_and_offers_loretta(club):
    cup = under_way(club, "Ann Bob Cy")
    idle = Member(str(cup.pairings.get(second=None).first))
    page = idle.get(cup.get_absolute_url())
    assert page.words(".next-step .gold") == "Play Loretta meanwhile"
    assert page.rows(".standings tbody")[0] == ["1", str(idle.player), "1", "0", "0"]


def test_a_latecomer_joins_the_next_round_and_a_leaver_loses_only_their_game(club, ann, bob):
    cup = under_way(club, "Bob Cy Di Ed")
    ann.post(cup.get_absolute_url())
    bob.post(cup.get_absolute_url(), do="withdraw")
    assert table_of(cup, "Bob").game.resigned
    finish_round(cup)
    assert paired(start(cup)) == {"Ann", "Cy", "Di", "Ed"}
    page = bob.get(cup.get_absolute_url())
    assert "Bob withdrew." in page.words(".log")
    assert "Ann joined late." in page.words(".log")
    assert ["Bob withdrawn", "0", "1"] in [row[1:4] for row in page.rows(".standings")]


def test_the_organiser_adds_and_withdraws_players(club, ann, bob):
    cup = set_up(club, "Cy")
    manage = f"{cup.get_absolute_url()}manage/"
    ann.post(manage, member=bob.player.pk)
    entrant = cup.entrants.get(player=bob.player)
    ann.post(manage, withdraw=entrant.pk)
    assert "only they can put you back" in bob.post(cup.get_absolute_url()).words(".bad")
    ann.post(manage, put_back=entrant.pk)
    assert told("Bob")[0] == "The organiser has put you in The Cup"
    log = bob.get(cup.get_absolute_url()).words(".log")
    assert all(line in log for line in ("Ann added Bob", "Ann withdrew Bob", "Ann checked Bob in"))
    assert "only with real cards" in ann.post(manage, walk_in="Walter").words(".bad")
    assert "Choose a member" in ann.post(manage, member=account("Outsider").pk).words(".bad")


def test_a_round_robin_has_ten_places(club, ann):
    cup = set_up(club, " ".join("ABCDEFGHIJ"), format="round-robin")
    assert headline(ann, cup) == "It is full"
    assert "is full" in ann.post(cup.get_absolute_url()).words(".bad")
    Member("A").post(cup.get_absolute_url(), do="withdraw")
    assert ann.post(cup.get_absolute_url()).words(".next-step h2") == "You are checked in"


def test_a_stuck_game_is_decided_and_a_result_corrected_without_pairing_again(club, ann, bob):
    cup = under_way(club, "Bob Cy Di Ed", rounds=2)
    table = table_of(cup, "Bob")
    address = f"{table.get_absolute_url()}result/"
    assert bob.post(address, won="first").response.status_code == 409
    assert "By the organiser" in ann.post(address, won="first").words(".pairings")
    assert bob.get(table.game.get_absolute_url()).words("#headline") == "Stopped"
    finish_round(cup)
    second_round = list(start(cup).pairings.filter(round=2).values())
    assert "has just changed" in ann.post(address, first=3, second=40).words(".bad")
    seen = ann.get(address).select_one("[name=seen]")["value"]
    assert "Corrected" in ann.post(address, first=3, second=40, seen=seen).words(".pairings")
    assert list(cup.pairings.filter(round=2).values()) == second_round
    first, second = table.first, table.second
    assert (
        bob.get(cup.get_absolute_url())
        .words(".log .who")
        .startswith(
            f"Ann corrected {table}: {second} beat {first} , 40–3. "
            f"It was: {first} beat {second} , 0–0."
        )
    )


def test_a_correction_after_the_end_changes_the_winner(club, ann):
    cup = play_out(under_way(club, "Ann Bob"))
    table = cup.pairings.get()
    address, won = f"{table.get_absolute_url()}result/", {"first": "second"}.get(table.won, "first")
    ann.post(address, won=won, seen=ann.get(address).select_one("[name=seen]")["value"])
    assert "won by Bob" in ann.get(f"{ann.home}tournaments/").words(".list")


def test_ending_early_keeps_the_results_so_far(club, ann):
    cup = under_way(club, "Ann Bob Cy Di")
    win(cup, "Ann")
    assert ann.post(f"{cup.get_absolute_url()}manage/", do="end").words("h2 bdi") == "Ann"
    assert sorted(place[2:] for place in standings(cup)) == [(0, 0), (0, 0), (0, 1), (1, 0)]
    assert not Game.objects.filter(finished_at=None).exists()


@pytest.mark.parametrize("way", ["leave", "delete_account", "be_closed"])
def test_a_player_who_goes_is_withdrawn_and_with_one_left_it_ends(club, ann, bob, way):
    cup = under_way(club, "Ann Bob", rounds=3)
    if way == "be_closed":
        User.objects.filter(username="Bob").update(is_active=False)
        progress.move_on(cup)
    else:
        getattr(bob, way)()
    assert headline(ann, cup) == "Won by Ann"


def test_a_game_outlives_a_club_that_closes(club, ann, bob):
    game = table_of(under_way(club, "Ann Bob"), "Bob").game
    members.close(organiser_of(club))
    bob.sit(bob.get(game.get_absolute_url()))
    assert bob.send(do="resign").words("[data-action=continue]") == "Tournaments"


def test_a_round_waits_a_little_for_a_player_in_another_live_game(club, ann, wait):
    cup = set_up(club, "Ann Bob Cy")
    wait(14)
    ann.sit(ann.post(Friend().invite(pace="live")))
    assert "You are in another Live game" in ann.get(cup.get_absolute_url()).words(".notice")
    for _ in range(4):
        assert not Pairing.objects.exists()
        Game.objects.filter(pk=ann.game.pk).update(played_at=timezone.now())
        wait(1)
    cup.refresh_from_db()
    assert paired(cup) == {"Bob", "Cy"}


def test_a_change_of_time_is_told_and_the_field_must_still_fit(club, ann):
    cup = set_up(club, " ".join("ABCDEFGHIJK"))
    address = f"{cup.get_absolute_url()}change/"
    assert "must be Swiss" in ann.post(address, name="X", format="round-robin").words(".bad")
    page = ann.post(address, name="The Shield", starts="2026-03-05T20:00")
    assert "20:00 UTC on Thursday 5 March" in page.words(".next-step")
    assert told("A") == ["The Shield has a new starting time"]


def test_a_deputy_runs_tournaments_until_relieved(club, ann, bob):
    new, deputy = f"{ann.home}tournaments/new/", f"{ann.home}members/{bob.player.pk}/deputy/"
    assert bob.post(new, name="Mine").response.status_code == 409
    assert bob.post(deputy).response.status_code == 409
    assert "A deputy" in ann.post(deputy).words()
    assert told("Bob") == ["You are now a deputy of Thursday Knockers"]
    assert bob.post(new, name="Mine").select("[value=start]")
    assert bob.get(f"{ann.home}manage/").response.status_code == 409
    ann.post(deputy, do="relieve")
    assert (
        bob.get(f"{Tournament.objects.get().get_absolute_url()}manage/").response.status_code == 409
    )


def test_the_note_is_plain_text_for_every_member(club, ann, bob):
    address = f"{ann.home}note/"
    ann.post(address, note="<b>Thursdays</b> at 8\r\nhttps://example.com")
    note = bob.get(ann.home).select_one(".pinned-note")
    assert note.words("p") == "<b>Thursdays</b> at 8 https://example.com"
    assert not note.select("a, b")
    assert bob.post(address, note="Mine").response.status_code == 409
    assert "at most 500" in ann.post(address, note="x" * 501).words(".bad")
    assert not ann.post(address, note="").select(".pinned-note")


def test_a_clubs_tournament_is_closed_to_outsiders(club, stranger):
    cup = under_way(club, "Ann Bob")
    for visitor in (stranger, Member("Zed")):
        assert visitor.post(cup.get_absolute_url()).response.status_code == 404
        assert "The Cup" not in visitor.get("/tournaments/").words()


def test_staff_set_a_public_one_which_keeps_private_names_from_passers_by(ann, stranger):
    assert ann.post("/tournaments/new/", name="Open").response.status_code == 403
    User.objects.filter(username="Ann").update(is_staff=True)
    address = ann.client.post("/tournaments/new/", {"name": "The Open", "hands": 1}).url
    assert "The Open" in stranger.get("/tournaments/").words(".list")
    assert stranger.client.post(address).url.startswith("/accounts/login/")
    shy, cy = Member("Shy"), Member("Cy")
    shy.player.listed = False
    shy.player.save()
    for member in (shy, cy):
        member.post(address)
    ann.post(address, do="start")
    watch = Pairing.objects.get().get_absolute_url()
    assert stranger.get(watch).response.status_code == 409
    win(Tournament.objects.get(), "Shy")
    assert "Shy" in cy.get(address).words(".standings")
    pages = [
        stranger.get(address + page).words() for page in ("", "tables/", "crosstable/", "screen/")
    ]
    pages += [stranger.get("/tournaments/").words(), Member("Zed").csv(f"{address}results.csv")]
    assert all("A private player" in page and "Shy" not in page for page in pages)


def test_there_are_limits(club, ann, monkeypatch):
    for _ in range(planning.MAX_UNFINISHED):
        cup = planning.set_for_club(organiser_of(club), plan())
    assert "10 tournaments" in ann.post(f"{ann.home}tournaments/new/", name="More").words(".bad")
    address = cup.get_absolute_url()
    for name, page, fields in (
        ("ENTRIES", address, {}),
        ("RULINGS", f"{address}manage/", {"member": ann.player.pk}),
        ("TOURNAMENTS", f"{address}change/", {"name": "Again"}),
        ("CLUB_CHANGES", f"{ann.home}note/", {"note": "Hello"}),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, limits.Limit(name, 1))
            assert [ann.client.post(page, fields).status_code for _ in range(2)] == [302, 429]


def test_no_page_asks_more_of_the_database_as_the_field_grows(club, ann):
    def queries(names):
        cup = under_way(club, names, pace="relaxed")
        finish_round(cup)
        pages = ("", "tables/", "crosstable/", "screen/", "manage/")
        return [ann.queries_for(cup.get_absolute_url() + page) for page in pages]

    assert queries("Ann B C D") == queries("Ann B C D E F G H")

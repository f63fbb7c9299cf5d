from datetime import timedelta
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.utils import timezone

from games.models import Player, Rating, User
from games.people.ratings.audit import _bucket_faults, rating_faults
from games.people.ratings.table import PAGE_SIZE, RatingTable
from tests.games.people.ratings.rated import decide, player, rating, settled
from tests.visitor import PASSWORD

pytestmark = pytest.mark.postgres


def rows(visitor, **query):
    return visitor.get("/ratings/", **query).rows(".standings tbody")


def test_equal_ratings_share_a_rank_and_a_private_player_has_no_name(you):
    for name, points in {"Cy": 1500, "Di": 1610, "Ed": 1610, "Flo": 1700, "Gus": 1400}.items():
        settled(name, points)
    Player.objects.filter(user__username="Flo").update(listed=False)
    User.objects.filter(username="Gus").update(is_active=False)
    assert [[*row[:2], row[3]] for row in rows(you)] == [
        ["1", "A private player", "1700"],
        ["2", "Di", "1610"],
        ["2", "Ed", "1610"],
        ["4", "Cy", "1500"],
        ["5", "A private player", "1400"],
    ]
    assert you.get("/ratings/").select_one(".standings a")["href"] == "/players/Di/"


def test_pages_cut_through_ties_as_a_plain_sort_does(db):
    random = Random(1)
    ratings = [settled(f"p{n}", random.choice([1400, 1500, 1500, 1501])).rating for n in range(80)]
    in_order, table = sorted(ratings, key=lambda one: (-one.bucket, one.pk)), RatingTable()
    places = [place for start in range(0, 80, 7) for place in table.places(range(start, start + 7))]
    assert [(place.player_id, place.rank) for place in places] == [
        (one.pk, 1 + sum(other.bucket > one.bucket for other in ratings)) for one in in_order
    ]
    assert list(map(table.page_of, in_order)) == [n // PAGE_SIZE + 1 for n in range(80)]


def test_your_place_leads_to_your_row(ann):
    for n in range(30):
        settled(f"p{n}", 1600 + n)
    settled("Ann", 1550)
    link = ann.get("/ratings/").select_one("#standing a")
    assert link.text == "Number 31 of 31"
    assert ann.get(link["href"]).words("tr.own") == "31 Ann you 1481 1550 100"
    assert len(rows(ann, page="999")) == 6
    assert len(rows(ann, page="x")) == PAGE_SIZE


def test_a_rating_shows_from_the_first_game_and_joins_the_table_at_the_tenth(ann):
    decide("Ann", won=True)
    page = ann.get("/ratings/")
    assert page.words("#rating") == "1576? ± 363 Provisional"
    assert "9 more to join the standings" in page.words("#standing")
    for _ in range(8):
        decide("Ann", won=True)
    assert rows(ann) == []
    decide("Ann", won=True)
    own = rating("Ann")
    assert rows(ann) == [["1", "Ann you", str(own.points - own.leeway), f"{own.points}?", "10"]]
    assert list(rating_faults()) == []
    Rating.objects.update(bucket=None)
    assert "place in the standings does not follow" in " ".join(rating_faults())


def test_a_lucky_start_stands_below_a_lower_rating_that_is_sure(ann):
    settled("Cy", 1600)
    for game in range(10):
        decide("Ann", won=game >= 2)
    assert rating("Ann").points > 1600
    assert [row[1] for row in rows(ann)] == ["Cy", "Ann you"]


def test_the_upgrade_places_stored_ratings_by_the_new_rule(you):
    for name in ("Sure", "Ten", "Nine", "Idle"):
        settled(name, 1600)
    stored = Rating.objects.order_by("pk")
    stored.update(bucket=1600)
    stored.filter(pk=player("Ten")).update(games=10, deviation=100, bucket=None)
    stored.filter(pk=player("Nine")).update(games=9, bucket=None)
    stored.filter(pk=player("Idle")).update(played_at=timezone.now() - timedelta(days=31))
    import_module("games.migrations.0026_table_after_ten").place_everyone(apps, None)
    assert list(stored.values_list("bucket", flat=True)) == [1531, 1404, None, None]
    assert ([row[1] for row in rows(you)], list(_bucket_faults())) == (["Sure", "Ten"], [])


def test_a_result_moves_a_player_at_once(ann):
    settled("Ann", 1500), settled("Cy", 1501)
    decide("Ann", won=True)
    assert [(row[1], row[3]) for row in rows(ann)] == [("Ann you", "1503"), ("Cy", "1501")]
    assert list(_bucket_faults()) == []


def test_thirty_idle_days_take_a_player_off_until_their_next_game(ann):
    settled("Ann", 1600), settled("Cy", 1500)
    Rating.objects.filter(mean=1600).update(played_at=timezone.now() - timedelta(days=30))
    assert [row[:2] for row in rows(ann)] == [["1", "Cy"]]
    assert "Out of the standings" in ann.get("/ratings/").words("#standing")
    decide("Ann", won=False)
    assert [row[:2] for row in rows(ann)] == [["1", "Ann you"], ["2", "Cy"]]


def test_a_deleted_account_leaves_no_gap(ann):
    settled("Ann", 1600), settled("Cy", 1500)
    ann.post("/accounts/delete/", password=PASSWORD)
    assert [row[:2] for row in rows(ann)] == [["1", "Cy"]]


def test_queries_do_not_grow(ann, bob):
    def costs():
        pages = [(ann, "/ratings/"), (ann, "/ratings/?page=2"), (ann, "/history/")]
        return [who.queries_for(url) for who, url in (*pages, (bob, "/players/Ann/"))]

    settled("Cy", 1500), settled("Ann", 1520)
    decide("Ann", won=True)
    few = costs()
    for n in range(40):
        settled(f"p{n}", 1500 + n)
    for n in range(5):
        decide("Ann", won=n % 2 == 0)
    assert costs() == few

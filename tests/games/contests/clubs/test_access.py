"""Who may reach each of a club's routes, and that none of them shows an event's cards early."""

import json
import re

import pytest
from django.apps import apps
from django.urls import reverse

from games.contests.clubs import urls
from games.models import Game
from tests.games.contests.clubs.club import DAY, Member, event_fields, open_event, score
from tests.games.every_route import routes
from tests.visitor import cards_named

ORGANISERS = """manage-club replace-link close-club remove-member let-back hand-over new-event
    change-event end-event deputy club-note"""


def addresses(event, player, number=1):
    values = {"club_id": event.club_id, "event_id": event.pk, "player_id": player.pk}
    return {
        name: reverse(name, kwargs={key: values.get(key, number) for key in keys})
        for name, keys in routes(urls.urlpatterns)
        if "club_id" in keys
    }


def everything_stored():
    models = apps.get_app_config("games").get_models()
    return [list(model.objects.order_by("pk").values()) for model in models]


def body(response):
    return b"".join(response if response.streaming else [response.content]).decode()


def holds_a_deck(event, text):
    return event.seed in text or any(deck[-30:] in text for deck in event.decks)


@pytest.fixture
def event(bob, club):
    return open_event(club)


@pytest.mark.parametrize("who", ["a guest", "another club's", "removed", "left"])
def test_every_route_is_a_404_to_anyone_else(ann, bob, club, event, you, clock, who):
    score(event, "Bob", 1, 2, 3)
    clock.shift(DAY)
    outsider = you if who == "a guest" else Member("Cy", club if who != "another club's" else None)
    if who == "another club's":
        outsider.found()
    elif who == "removed":
        ann.remove(outsider)
    elif who == "left":
        outsider.leave()
    outsider.get("/")
    before, client = everything_stored(), outsider.client
    found = addresses(event, bob.player).values()
    answers = [send(url, event_fields()) for url in found for send in (client.get, client.post)]
    assert ({answer.status_code for answer in answers}, len(found)) == ({404}, 21)
    assert not any(re.search("Knockers|The Cup|Bob", body(answer)) for answer in answers)
    assert everything_stored() == before


def test_a_members_own_club_is_no_way_into_another(bob, event, clock):
    score(event, "Bob", 1, 2, 3)
    clock.shift(DAY)
    cy = Member("Cy")
    cy.found()
    for name, url in addresses(event, bob.player).items():
        if name not in ("let-back", "deputy") and re.search(r"/\d+/", url):
            assert cy.client.get(url.replace(bob.home, cy.home)).status_code == 404, name


def test_a_member_cannot_do_what_is_the_organisers(ann, bob, event):
    before, found = everything_stored(), addresses(event, ann.player)
    statuses = {
        bob.client.post(found[name], event_fields()).status_code for name in ORGANISERS.split()
    }
    assert (statuses, everything_stored()) == ({409}, before)


def test_a_signed_out_member_is_offered_the_way_in(you, club):
    page = you.get(club.get_absolute_url())
    assert page.select_one("main .gold")["href"].endswith(f"?next={club.get_absolute_url()}")


@pytest.mark.parametrize("path", ["events/N/", "members/N/", "events/E/N/1/", "events/E/1/N/"])
def test_a_huge_number_is_a_404(ann, event, clock, path):
    clock.shift(DAY)
    url = ann.home + path.replace("N", "9" * 30).replace("E", str(event.pk))
    assert ann.client.get(url).status_code == 404


def test_the_organiser_sees_no_card_and_no_hands_score_on_any_route(ann, bob, event):
    score(event, "Bob", 71, -83, 59)
    found = addresses(event, bob.player)
    pages = {name: ann.client.get(url, follow=True) for name, url in found.items()}
    assert [pages[name].status_code for name in ("event-hand", "event-par")] == [409, 409]
    texts = [body(page).partition('<div id="intermission"')[0] for page in pages.values()]
    for text in [*texts, ann.download("json")]:
        assert not holds_a_deck(event, text)
        assert not re.search(r'class="card|[+,]71\b|[−,]-?83\b', text)
    assert "+47" in ann.get(found["event"]).words(".standings")
    assert ann.client.get(f"/history/{Game.objects.get().pk}/1/").status_code == 404


def test_in_mid_attempt_no_route_or_export_shows_an_unseen_card(bob, event):
    bob.enter(event)
    bob.play_until("hand-over")
    bob.carry_on()
    base = f"/history/{bob.game.pk}"
    assert all(bob.send(do=aid).select(".refusal") for aid in ("undo", "hint", "resign"))
    for number in (1, 2, 3):
        for path in (f"{number}/", f"{number}/review/", f"par/{number}/", f"{number}/details/"):
            page = bob.get(f"{base}/{path}")
            assert (page.select("#viewer"), holds_a_deck(event, str(page))) == ([], False)
        assert bob.client.post(f"{base}/{number}/replay/").status_code in (404, 409)
        assert bob.client.get(addresses(event, bob.player, number)["event-par"]).status_code == 409
    text = bob.download("json")
    (game,) = json.loads(text)["games"]
    assert (len(game["hands"]), holds_a_deck(event, text)) == (2, False)
    assert not cards_named(game["hands"][1]["record"]) & bob.pov().view().unseen


def test_a_finisher_carries_nothing_away_until_the_close_wherever_it_moves(
    ann, bob, event, you, clock
):
    bob.enter(event)
    bob.play_until("game-over")
    hand = f"/history/{bob.game.pk}/1/"
    bob.sit(bob.post(f"{hand}replay/"))
    bob.play_until("game-over")
    hands = [hand, f"/history/{bob.game.pk}/1/"]
    link = re.search(r"Link: (\S+)", bob.get(f"{hand}details/").words("#record"))[1]
    ann.post(
        f"{event.get_absolute_url()}change/", name="Longer", closes="2026-03-07T12:00", zone="UTC"
    )

    clock.shift(2 * DAY)
    assert "a club’s event" in you.get(link).words("main")
    assert [bob.client.post(f"{url}share/").status_code for url in hands] == [409, 409]
    texts = [bob.download("json"), *(str(bob.get(f"{url}details/")) for url in hands)]
    assert not any(holds_a_deck(event, text) for text in texts)

    ann.post(f"{event.get_absolute_url()}end/", do="close")
    assert you.get(link).select("#viewer")
    assert all(holds_a_deck(event, str(bob.get(f"{url}details/"))) for url in hands)
    assert event.seed in ann.get(event.get_absolute_url()).words("main")

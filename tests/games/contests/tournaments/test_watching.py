"""A watcher sees only what both players can."""

import re
from random import Random

from django.utils import timezone

from engine.cards import Cards, format_cards
from engine.loretta import Level, choose
from engine.seats import Seat
from games.contests.tournaments.queries import changes_since, topic_of, watchers_topic
from games.table import services
from games.table.pov import pov_at
from tests.games.contests.clubs.club import Member
from tests.games.contests.tournaments.evening import HOUR, under_way
from tests.visitor import cards_named


def pages_of(watcher, pairing):
    cup = pairing.tournament.get_absolute_url()
    urls = [pairing.get_absolute_url(), cup, *(cup + page for page in ("tables/", "screen/"))]
    html = [watcher.client.get(url, headers={"HX-Request": "true"}).text for url in urls]
    html.append(str(watcher.get(urls[0])))
    return [re.sub(r'(csrfmiddlewaretoken|form_key)" value="\w+', "", each) for each in html]


def reshuffled(pov, random):
    """The deck, with the cards that have never lain face up changed about."""
    table = pov.state.table
    shown = {table.upcard, *(made.card for made in table.history)}
    hidden = [card for card in pov.state.deal.deck if card not in shown]
    random.shuffle(hidden)
    return format_cards(card if card in shown else hidden.pop() for card in pov.state.deal.deck)


def test_a_watchers_pages_do_not_change_when_the_hidden_cards_are_reshuffled(club, ann):
    pairing, random = under_way(club, "Bob Cy").pairings.get(), Random(1)
    hands = pairing.game.hands.all()
    pov = pov_at(hands.get(), Seat.FIRST)
    while not pov.state.result:
        table = pov.state.table
        if len(table.history) % 5 == 0:
            before = pages_of(ann, pairing)
            hands.update(deck=reshuffled(pov, random))
            assert pages_of(ann, pairing) == before
            hands.update(deck=pov.hand.deck)
            public = Cards.of({table.upcard, *(made.card for made in table.history)} - {None})
            assert not cards_named(ann.get(pairing.get_absolute_url()).words("#updating")) - public
        mover = pov_at(pov.hand, table.turn)
        pov = services.play(mover, choose(Level.STANDARD, mover.view()))
    shown = ann.get(pairing.get_absolute_url()).select(".spread [data-card]")
    held = pov.state.cards[Seat.FIRST] | pov.state.cards[Seat.SECOND]
    assert {card["data-card"] for card in shown} == set(map(str, held))


def test_a_resigned_hand_stays_face_down_and_the_game_itself_stays_private(club, ann):
    pairing, bob = under_way(club, "Bob Cy").pairings.get(), Member("Bob")
    bob.sit(bob.get(pairing.get_absolute_url()))
    bob.send(do="resign")
    page = ann.get(pairing.get_absolute_url())
    assert (len(page.select(".face-down")), page.select(".spread")) == (2, [])
    assert ann.get(pairing.game.get_absolute_url()).response.status_code == 404


def test_the_streams_hear_of_a_move_and_of_the_tournament(club, time_machine):
    cup = under_way(club, "Ann Bob")
    game = cup.pairings.get().game
    topics = {change.topic for change in changes_since(timezone.now() - HOUR)}
    assert topics == {topic_of(cup.pk), watchers_topic(game.pk)}
    assert list(changes_since(timezone.now())) == []

"""A site with something at every address."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta

from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from engine.seats import Seat
from games.contests.clubs import events, members
from games.friends.challenges import ticket_for
from games.models import Player, Share
from games.study.deals.links import pointer_to
from games.study.deals.opening import pack
from games.table.settings.options import OPTIONS
from games.templatetags.moderation import report_link
from tests.games.contests.clubs.club import account, enrol, open_event, score
from tests.games.contests.daily.field import finish
from tests.games.contests.tournaments.evening import set_up, under_way
from tests.games.friends.pair import Friend
from tests.games.learn.puzzles.solving import retry_the_first_move
from tests.games.people.accounts.test_elsewhere import link_of
from tests.visitor import Visitor

_FIELDS = """tap move do revision level target oklahoma seat record play revoke step page day board
    deal rules period kind result unassisted choice held listed next login username
    email password password1 password2 oldpassword action_add action_send say away
    name face pace mails rated hands opens closes zone token theme knocking tries
    seek q topics channels sight beside endpoint p256dh auth old reason
    format rounds cards starts weekly table yours theirs first second won last member walk_in
    withdraw put_back note round seen"""
FIELDS = [*_FIELDS.split(), *OPTIONS]
"""All that any form or query sends."""


def routes(patterns=None, prefix=""):
    """Each route's name, and the names of its arguments."""
    for entry in patterns or get_resolver().url_patterns:
        route = prefix + str(entry.pattern)
        if not isinstance(entry, URLResolver):
            yield entry.name, re.findall(r"<(?:\w+:)?(\w+)>", route)
        elif entry.app_name != "admin":
            yield from routes(entry.url_patterns, route)


def among_friends(owner):
    """For the routes that need a finished game between people, or somebody's open invitation."""
    host = Friend()
    owner.sit(owner.post(host.invite()))
    owner.send(do="resign")
    table = {"game_id": owner.game.pk}
    return {"across": table, "rematch": table, "invitation": {"token": host.invite().split("/")[4]}}


def in_a_club(owner):
    """Its organiser, with an event and a tournament that have begun, and one of each to come."""
    club = members.found(owner, "Thursday Knockers")
    enrol(club, "Di")
    played = open_event(club)
    score(played, "Di", 5, 0, 0)
    events.close_now(club.memberships.get(player=owner), played)
    member = {"player_id": account("Di").pk}
    apart = dict.fromkeys(["club-member", "remove-member", "hand-over", "let-back"], member)
    apart |= {name: {"event_id": played.pk, **member} for name in ("event-hand", "event-par")}
    apart["report"] = {"ticket": report_link(account("Di")).split("/")[2]}
    apart["join-club"] = {"token": members.found(account("Di"), "Another").token}
    apart["deputy"], apart["change-tournament"] = member, {"tournament_id": set_up(club).pk}
    enrol(club, "Ed")
    cup = under_way(club, "Di Ed")
    values = {"tournament_id": cup.pk, "pairing_id": cup.pairings.get().pk}
    return {"club_id": club.pk, "event_id": open_event(club).pk, **values}, apart


def populate(
    move_clock_to: Callable[[datetime], None],
) -> tuple[list[Client], list[tuple[str, str]]]:
    """The three visitors, and an address for every route that leads to the owner's things."""
    you, stranger = Visitor(), Visitor()
    you.sign_up("Ann")
    ranked = finish("Ann", 5)
    move_clock_to(timezone.now() + timedelta(days=2))
    hand, guest = you.finish_worked_hand(), Visitor()
    guest.start()
    retry_the_first_move(hand)
    stranger.sign_up("Bo")
    values = {
        "game_id": hand.game_id, "number": 1, "step": 0, "on": ranked.day_id, "kind": "draws",
        "player_id": ranked.player_id, "token": Share.objects.create(seat=0, hand=hand).token,
        "code": pack(you.pov().state), "slug": "undercut", "extension": "csv",
        "pointer": pointer_to(hand, Seat.FIRST), "key": "stale", "uidb36": "1", "ticket": "any",
    }  # fmt: skip
    apart = among_friends(you) | {
        "par": {"game_id": ranked.game_id},
        "player": {"name": "Ann"},
        "arrive": {"token": link_of(Visitor()).split("/")[-2]},
        "challenge": {"ticket": ticket_for(*Player.objects.exclude(user=None).order_by("pk"))},
    }
    of_the_club, apart_in_the_club = in_a_club(ranked.player)
    values, apart = values | of_the_club, apart | apart_in_the_club
    urls = [
        (name, reverse(name, kwargs={key: (values | apart.get(name, {}))[key] for key in keys}))
        for name, keys in routes()
    ]
    return [guest.client, stranger.client, you.client], urls

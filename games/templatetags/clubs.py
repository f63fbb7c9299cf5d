"""A club's link, and the event and place that a game belongs to."""

from django import template
from django.http import HttpRequest
from django.urls import reverse

from games.contests.clubs.events import CLUB_EVENT
from games.models import Club, Event, Game, Standing
from games.support.site import absolute_url

register = template.Library()


@register.filter
def join_link(club: Club, request: HttpRequest) -> str:
    return absolute_url(request, reverse("join-club", args=[club.token]))


@register.filter
def event_of(game: Game) -> Event | None:
    """The event that a game was played in, as long as its player may see it."""
    if game.kind != CLUB_EVENT:
        return None
    events = Event.objects.filter(
        attempts__game=game, club__memberships__player=game.solo.player_id
    )
    return events.first()


@register.filter
def final_place(game: Game) -> Standing | None:
    """Its player's place in a closed event, which stays theirs when they or the club have gone."""
    if game.kind != CLUB_EVENT:
        return None
    closed = {"board__contest__attempts__game": game, "board__contest__closed_at__isnull": False}
    return (
        Standing.objects.filter(player=game.solo.player_id, **closed)
        .select_related("board")
        .first()
    )

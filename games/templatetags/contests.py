"""Tags for Today's deal, clubs and tournaments, so that other pages need not know of them."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template import Context, Library
from django.urls import reverse

from games.contests.clubs.events import CLUB_EVENT
from games.contests.daily.unranked import why_unranked
from games.contests.tournaments import queries as tournament_queries
from games.models import Club, Event, Game, Standing
from games.support.site import absolute_url
from games.support.visitors import find_player

register = Library()
MAX_NEXT_TOURNAMENTS = 3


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


@register.inclusion_tag("contests/daily/unranked.html")
def unranked_notice(game: Game) -> dict[str, object]:
    """Says why a game has no rank. As a tag, it needs the table to know nothing of days."""
    return {"game": game, "why": why_unranked(game)}


@register.inclusion_tag("contests/daily/unranked.html")
def too_late_notice(game: Game) -> dict[str, object]:
    """Says the same during play, but only for a reason that nothing can mend any more."""
    can_still_sign_up = game.is_secret and game.solo.is_guest
    return {} if can_still_sign_up else unranked_notice(game)


@register.simple_tag(takes_context=True)
def next_tournaments(context: Context) -> QuerySet[Any]:
    """The first few of the page's club or, with none, of all that the visitor may enter."""
    player, club = find_player(context["request"]), context.get("club")
    tournaments = club.tournaments.all() if club else tournament_queries.open_to(player)
    return tournament_queries.coming(tournaments, player)[:MAX_NEXT_TOURNAMENTS]

"""A game's score sheet, and a hand in the viewer."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.people.notices.sending import mark_read
from games.study.deals.comparison import comparison
from games.study.deals.forms import ReplayForm
from games.study.deals.services import subject_of, usual_level
from games.study.history.queries import friends_attempts, other_attempts
from games.support.site import absolute_url
from games.support.views import read_only_page
from games.table.game_kind import Aid, aids_in, check_allowed, kind_of
from games.table.pov import finished_hands, own_chair, own_pov
from games.table.sheet import final_score, sheet_rows
from games.table.viewer import viewer


@read_only_page
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    you = own_chair(request, game_id)
    played, them = you.game, you.other.called
    reached_target = (
        kind_of(played).to_target and played.winner is not None and not played.was_cut_short
    )
    hands = finished_hands(played)
    context = {
        "game": played,
        "you": you,
        "them": them,
        "kind": kind_of(played),
        "aids": aids_in(played),
        "sheet": sheet_rows(hands, you.side),
        "attempts": comparison(hands[0], you.side) if played.source_id and hands else None,
        "final": final_score(played.score, you.side, them) if reached_target else None,
    }
    return render(request, "study/history/game.html", context)


@read_only_page
def hand(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    pov = own_pov(request, game_id, number)
    played, you, seat = pov.hand, pov.chair, pov.seat
    if not played.outcome:
        return redirect(played.game)
    check_allowed(played.game, Aid.REVIEW, "Looking back")
    form = ReplayForm(initial={"level": usual_level(you)})
    link = played.shares.filter(seat=seat).first()
    if link:
        mark_read(you.player_id, subject_of(link))
    context = {
        "game": played.game,
        "you": you,
        "kind": kind_of(played.game),
        "number": number,
        "viewer": viewer(request, pov.state, seat, you.names),
        "fingerprint": pov.fingerprint,
        "proof": pov.proof,
        "form": form if you.other.level else form.against_a_person(),
        "attempts": [*comparison(played, seat), *other_attempts(played, seat)],
        "link": absolute_url(request, link.get_absolute_url()) if link else "",
        "friends": friends_attempts(played, seat),
    }
    return render(request, "study/history/hand.html", context)

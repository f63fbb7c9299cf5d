from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.deals.forms import ReplayForm
from games.deals.services import note_results_seen, usual_level
from games.history.forms import HistoryFilter
from games.history.queries import friends_attempts, other_attempts, past_games
from games.play.aids import check_not_contest
from games.play.comparison import comparison
from games.play.queries import current_sitting, finished_hands, own_chair
from games.play.sheet import final_score, sheet_rows
from games.site import absolute_url
from games.viewer import viewer
from games.visitors import find_player

PAGE_SIZE = 20


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    form = HistoryFilter(request.GET, player=player)
    page = Paginator(past_games(player, form), PAGE_SIZE).get_page(request.GET.get("page"))
    chairs = [game.chair_of(player.pk) for game in page] if player else []
    return render(request, "history/games.html", {"form": form, "page": page, "chairs": chairs})


@never_cache
@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    you = own_chair(request, game_id)
    played, them = you.game, you.other.called
    reached_target = played.winner is not None and not played.was_cut_short
    hands = finished_hands(played)
    context = {
        "game": played,
        "you": you,
        "them": them,
        "sheet": sheet_rows(hands, you.side),
        "attempts": comparison(hands[0]) if played.source_id and hands else None,
        "final": final_score(you.score, them) if reached_target else None,
    }
    return render(request, "history/game.html", context)


@never_cache
@require_safe
def hand(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    sitting = current_sitting(request, game_id, number)
    played, you, seat = sitting.hand, sitting.chair, sitting.seat
    if not played.outcome:
        return redirect(played.game)
    check_not_contest(played.game, "Looking back")
    form = ReplayForm(initial={"level": usual_level(you)})
    link = played.shares.filter(seat=seat).first()
    if link:
        note_results_seen(link)
    context = {
        "game": played.game,
        "you": you,
        "number": number,
        "viewer": viewer(request, sitting.state, you.names),
        "fingerprint": sitting.fingerprint,
        "proof": sitting.proof,
        "form": form if you.other.level else form.against_a_person(),
        "attempts": [*comparison(played, seat), *other_attempts(played, seat)],
        "link": absolute_url(request, link.get_absolute_url()) if link else "",
        "friends": friends_attempts(played, seat),
    }
    return render(request, "history/hand.html", context)

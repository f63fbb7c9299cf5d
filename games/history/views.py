from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.deals.forms import ReplayForm
from games.history.forms import HistoryFilter
from games.history.queries import friends_attempts, other_attempts
from games.models import Game
from games.play.comparison import comparison
from games.play.queries import finished_hands, own_game, own_hand, sitting_at
from games.play.services import check_not_contest
from games.play.sheet import final_score, sheet_rows
from games.viewer import viewer
from games.visitors import find_player

PAGE_SIZE = 20


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player, form = find_player(request), HistoryFilter(request.GET)
    games = player.games.filter(form.matching()) if player else Game.objects.none()
    latest = games.select_related("attempt").order_by("-started_at")
    page = Paginator(latest, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "history/games.html", {"form": form, "page": page})


@never_cache
@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    played = own_game(request, game_id)
    reached_target = played.winner is not None and not played.resigned
    hands = finished_hands(played)
    context = {
        "game": played,
        "sheet": sheet_rows(hands),
        "attempts": comparison(hands[0]) if played.source_id and hands else None,
        "final": final_score(played.score) if reached_target else None,
    }
    return render(request, "history/game.html", context)


@never_cache
@require_safe
def hand(request: HttpRequest, game_id: UUID, number: int) -> HttpResponse:
    played = own_hand(request, game_id, number)
    if not played.outcome:
        return redirect(played.game)
    check_not_contest(played.game, "Looking back")
    sitting, link = sitting_at(played), getattr(played, "share", None)
    context = {
        "game": played.game,
        "number": number,
        "viewer": viewer(request, sitting.state),
        "fingerprint": sitting.fingerprint,
        "proof": sitting.proof,
        "form": ReplayForm(initial={"level": played.game.level}),
        "attempts": [*comparison(played), *other_attempts(played)],
        "link": request.build_absolute_uri(link.get_absolute_url()) if link else "",
        "friends": friends_attempts(played),
    }
    return render(request, "history/hand.html", context)

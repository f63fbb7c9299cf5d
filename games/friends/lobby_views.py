"""The lobby's page, and the search for a player."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from engine.errors import IllegalError
from games.friends import lobby
from games.friends.forms import TableForm
from games.friends.queries import recent_opponents
from games.models import Game, Invitation, Player
from games.models.game import Pace
from games.models.players import NAME_LENGTH, PUBLIC, name_key
from games.support import limits
from games.support.updates.tickets import topic_address
from games.support.views import page_or_form, posted, read_only_page
from games.support.visitors import ensure_player, find_player
from games.table.views import is_swap

MAX_FOUND = 20


@page_or_form
def lobby_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not request.user.is_authenticated:
        return redirect_to_login(request.path)
    player = ensure_player(request) if request.method == "POST" else find_player(request)
    form = TableForm(posted(request), player=player)
    if player and form.is_valid():
        try:
            return _go_to(request, _take_or_post(request, player, form))
        except IllegalError as error:
            form.add_error(None, str(error))
    if player:
        lobby.keep_seeks_up(player)
    own = lobby.open_seeks().filter(host=player.pk if player else 0)
    context = {"form": form, "seeks": lobby.seeks_for(player), "own_seeks": own}
    if is_swap(request):
        return render(request, "friends/seeks.html", context)
    context |= {
        "stream": topic_address(lobby.TOPIC),
        "opponents": player and recent_opponents(player),
    }
    return render(request, "friends/lobby.html", context)


@require_POST
@login_required
def anyone(request: HttpRequest) -> HttpResponse:
    """Play anyone, which is at Live pace unless the form says otherwise."""
    player = ensure_player(request)
    form = TableForm({"pace": Pace.LIVE, **request.POST.dict()}, player=player)
    if not form.is_valid():
        raise IllegalError(str(next(iter(form.errors.values()))[0]))
    return _go_to(request, lobby.play_anyone(player, form))


def _take_or_post(request: HttpRequest, player: Player, form: TableForm) -> Game | Invitation:
    if "seek" not in request.POST:
        return lobby.post(player, form)
    token = request.POST["seek"].replace("\0", "")
    if seek := Invitation.objects.filter(is_seek=True, token=token).first():
        return lobby.take(seek, form.chair_for(player))
    raise IllegalError("That seek has been withdrawn.")


def _go_to(request: HttpRequest, result: Game | Invitation) -> HttpResponse:
    if isinstance(result, Game):
        return redirect(result)
    messages.success(request, "Your seek is up. You will be told when somebody takes it.")
    return redirect("lobby")


@read_only_page
def search(request: HttpRequest) -> HttpResponse:
    """Finds players by the start of a name, but none who stays off the leaderboards."""
    typed = request.GET.get("q", "").replace("\0", "").strip()
    player, found = find_player(request), Player.objects.none()
    if typed and len(start := name_key(typed)) <= NAME_LENGTH:
        limits.SEARCHES.spend(limits.address_of(request))
        named = Player.objects.filter(PUBLIC, user__name_key__startswith=start)
        found = named.select_related("user", "rating").order_by("user__name_key")[:MAX_FOUND]
    context = {
        "typed": typed[: NAME_LENGTH + 1],
        "found": found,
        "max_found": MAX_FOUND,
        "opponents": player and recent_opponents(player),
    }
    return render(request, "friends/search.html", context)

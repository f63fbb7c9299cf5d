"""Home: a welcome, or else what waits and whom to play. Its form starts a game with Loretta."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from engine.errors import IllegalError
from games.contests.daily.dates import seconds_to_midnight
from games.pages.home.people import people_to_play
from games.pages.home.queries import game_to_resume, usual_terms
from games.pages.home.waiting import waiting_for
from games.people.ratings.queries import open_against_loretta
from games.support.views import page_or_form
from games.support.visitors import ensure_player, find_player
from games.table.dealing import start_game
from games.table.forms import NewGameForm


@page_or_form
def home(request: HttpRequest) -> HttpResponse:
    player, is_post = find_player(request), request.method == "POST"
    form = NewGameForm(request.POST) if is_post else NewGameForm(initial=usual_terms(player))
    if form.is_valid():
        level, rated = form.cleaned_data["level"], form.cleaned_data["rated"]
        try:
            return redirect(start_game(ensure_player(request), form.rules(), level, rated=rated))
        except IllegalError as error:
            form.add_error(None, str(error))
    resume = game_to_resume(player)
    context: dict[str, object] = {
        "form": form,
        "open_rated": player and player.user_id and open_against_loretta(player),
    }
    if not (player and (waiting := waiting_for(player, resume))):
        return render(request, "pages/home/welcome.html", context)
    context |= {"resume": resume, "waiting": waiting, "people": people_to_play(player)}
    context["seconds_to_midnight"] = seconds_to_midnight()
    return render(request, "pages/home/returning.html", context)

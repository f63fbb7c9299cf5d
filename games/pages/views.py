from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from engine.errors import IllegalError
from engine.game import Score
from games.pages.cast import CAST
from games.play.dealing import start_game
from games.play.forms import NewGameForm
from games.play.queries import game_to_resume, latest_game
from games.play.sheet import final_score
from games.play.summary import summary
from games.seeds import seeds
from games.table_settings.options import COVERS
from games.visitors import ensure_player, find_player

DUSK = "#1b1a2e"
SCORE_BEFORE_THE_WORKED_HAND = Score(100, points=(81, 61), boxes=(5, 4))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    if request.method == "POST":
        form = NewGameForm(request.POST)
        if form.is_valid():
            level, rated = form.cleaned_data["level"], form.cleaned_data["rated"]
            try:
                return redirect(
                    start_game(ensure_player(request), form.rules(), level, rated=rated)
                )
            except IllegalError as error:
                form.add_error(None, str(error))
    else:
        last = latest_game(player)
        form = NewGameForm(
            initial={name: getattr(last, name) for name in NewGameForm.base_fields}
            if last
            else None
        )
    return render(request, "pages/home.html", {"form": form, "resume": game_to_resume(player)})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    state = seeds()["worked-hand"].state
    assert state.result is not None
    score = SCORE_BEFORE_THE_WORKED_HAND.after(state.result.winner, state.result.points)
    context = {
        "before": summary(state, laid_off=False),
        "summary": summary(state),
        "final": final_score(score),
        "seeds": seeds().values(),
    }
    return render(request, "pages/rules.html", context)


@require_safe
def company(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/company.html", {"cast": CAST})


@require_safe
def intermission(request: HttpRequest) -> HttpResponse:
    return render(request, "intermission/page.html", {"covers": COVERS})


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [("192", "192", "any"), ("512", "512", "any"), ("maskable-512", "512", "maskable")]
    content = {
        "name": "Gin Rummy",
        "short_name": "Gin Rummy",
        "description": "Play Gin Rummy against Loretta, an honest computer opponent.",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": DUSK,
        "theme_color": DUSK,
        "icons": [
            {
                "src": static(f"img/icon-{name}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for name, size, purpose in icons
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")

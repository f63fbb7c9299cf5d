"""The pages of text, the web app's manifest, and the icons that browsers ask for unprompted."""

from mimetypes import guess_type

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from engine.game import Score
from engine.seats import LORETTA, NAMES, Seat
from games.study.deals.teaching import teaching_deals
from games.table.cast import CAST
from games.table.settings.options import COVERS
from games.table.sheet import final_score
from games.table.summary import summary

DUSK = "#1b1a2e"
SCORE_BEFORE_THE_WORKED_HAND = Score(100, points=(81, 61), boxes=(5, 4))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    state = teaching_deals()["worked-hand"].state
    assert state.result is not None
    score = SCORE_BEFORE_THE_WORKED_HAND.after(state.result.winner, state.result.points)
    context = {
        "before": summary(state, Seat.FIRST, NAMES, laid_off=False),
        "summary": summary(state, Seat.FIRST, NAMES),
        "final": final_score(score, Seat.FIRST, LORETTA),
        "seeds": teaching_deals().values(),
    }
    return render(request, "pages/rules.html", context)


@require_safe
def company(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/company.html", {"cast": CAST})


@require_safe
def intermission(request: HttpRequest) -> HttpResponse:
    return render(request, "table/intermission/page.html", {"covers": COVERS})


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def icon(request: HttpRequest, file: str) -> HttpResponse:
    picture = (settings.ASSETS_DIR / "static" / "img" / file).read_bytes()
    return HttpResponse(picture, content_type=guess_type(file)[0])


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

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.learn import services
from games.visitors import ensure_player


@never_cache
@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/course.html")


@require_http_methods(["GET", "HEAD", "POST"])
def first_lesson(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(services.open_first_lesson(ensure_player(request)))
    return redirect("learn")

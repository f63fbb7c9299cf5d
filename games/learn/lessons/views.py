from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.learn.lessons.course import course
from games.learn.lessons.queries import progress_of
from games.learn.lessons.services import open_lesson
from games.support.visitors import ensure_player, find_player


@never_cache
@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return render(
        request, "learn/lessons/course.html", {"progress": progress_of(find_player(request))}
    )


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in course():
        raise Http404
    if request.method == "POST":
        return redirect(open_lesson(ensure_player(request), course()[slug]))
    marks = {mark.lesson.slug: mark for mark in progress_of(find_player(request)).marks}
    return render(request, "learn/lessons/lesson.html", {"mark": marks[slug], "of": len(marks)})

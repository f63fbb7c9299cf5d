"""The course's page, and each lesson's."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.learn.lessons.course import course
from games.learn.lessons.queries import progress_of
from games.learn.lessons.services import open_lesson
from games.support.views import page_or_form, read_only_page
from games.support.visitors import ensure_player, find_player


@read_only_page
def learn(request: HttpRequest) -> HttpResponse:
    return render(
        request, "learn/lessons/course.html", {"progress": progress_of(find_player(request))}
    )


@page_or_form
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in course():
        raise Http404
    if request.method == "POST":
        return redirect(open_lesson(ensure_player(request), course()[slug]))
    marks = {mark.lesson.slug: mark for mark in progress_of(find_player(request)).marks}
    return render(request, "learn/lessons/lesson.html", {"mark": marks[slug], "of": len(marks)})

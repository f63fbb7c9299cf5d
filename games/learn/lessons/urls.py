"""The routes under /learn/."""

from django.urls import path

from games.learn.lessons import views
from games.learn.lessons.course import FIRST

urlpatterns = [
    path("", views.learn, name="learn"),
    path(f"{FIRST}/", views.lesson, {"slug": FIRST}, name="first-lesson"),
    path("<slug:slug>/", views.lesson, name="lesson"),
]

"""The routes under /puzzles/."""

from django.urls import path

from games.learn.puzzles import mistake_views, views

urlpatterns = [
    path("", views.next_one, name="puzzles"),
    path("<whole:number>/", views.numbered, name="puzzle"),
    path("day/", views.todays, name="todays-puzzle"),
    path("day/<date:on>/", views.of_the_day, name="day-puzzle"),
    path("record/", views.my_record, name="puzzle-record"),
    path("mistakes/", mistake_views.next_one, name="my-mistakes"),
    path(
        "mistakes/<uuid:game_id>/<whole:number>/<whole:step>/",
        mistake_views.mistake,
        name="my-mistake",
    ),
]

from django.urls import path

from games.pages import views as pages
from games.play import views as play

urlpatterns = [
    path("", pages.home, name="home"),
    path("rules/", pages.rules, name="rules"),
    path("games/<uuid:game_id>/", play.table, name="table"),
]

from django.urls import path

from games.players import views
from games.ratings.views import ratings

urlpatterns = [
    path("ratings/", ratings, name="ratings"),
    path("players/<str:name>/", views.player_page, name="player"),
    path("challenges/", views.take_challenges, name="take-challenges"),
    path("challenges/<str:ticket>/", views.challenge, name="challenge"),
]

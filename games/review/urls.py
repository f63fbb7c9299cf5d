from django.urls import include, path

from games.review import views
from games.stats import views as stats

_past_game = [
    path("review/", views.game_review, name="game-review"),
    path("<int:number>/review/", views.hand_review, name="review"),
    path("<int:number>/review/<int:step>/", views.try_again, name="try-again"),
]

urlpatterns = [
    path("history/<uuid:game_id>/", include(_past_game)),
    path("stats/review/", stats.review_latest, name="review-latest"),
    path("stats/mistakes/<slug:kind>/", stats.examples, name="examples"),
]

from django.urls import include, path

urlpatterns = [path("", include("games.urls"))]

handler400 = "games.pages.errors.bad_request"
handler403 = "games.pages.errors.forbidden"
handler404 = "games.pages.errors.not_found"
handler500 = "games.pages.errors.server_error"

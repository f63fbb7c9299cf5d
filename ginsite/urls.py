"""The site's routes and its pages for errors."""

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from ginsite.metrics import metrics

# The admin's own sign-in form has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.urls")),
    path("accounts/", include("games.people.accounts.urls")),
    path("metrics", metrics, name="metrics"),
    path("admin/", admin.site.urls),
]

handler400 = "games.pages.errors.bad_request"
handler403 = "games.pages.errors.forbidden"
handler404 = "games.pages.errors.not_found"
handler429 = "games.pages.errors.too_many_tries"
handler500 = "games.pages.errors.server_error"

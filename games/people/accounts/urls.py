"""allauth's routes, with ours in place of three of them."""

from allauth.account import urls as allauth
from django.urls import path, re_path

from games.people.accounts import address_views as views

_ours = [
    path("email/", views.email, name="account_email"),
    re_path(
        r"^confirm-email/(?P<key>[-:\w]+)/$", views.confirm_email, name="account_confirm_email"
    ),
    path("password/reset/", views.reset_password, name="account_reset_password"),
]
_replaced = {route.name for route in _ours}

urlpatterns = [*_ours, *(route for route in allauth.urlpatterns if route.name not in _replaced)]

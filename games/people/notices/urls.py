"""The routes of notices. Those of mail keep the addresses that are in mails already sent."""

from django.urls import path

from games.people.notices import mail_views, views

urlpatterns = [
    path("notices/", views.notices, name="notices"),
    path("notices/settings/", views.notice_settings, name="notice-settings"),
    path("notices/check/", views.check, name="check-notices"),
    path("notices/push/", views.subscribe, name="subscribe"),
    path("notices/push/renew/", views.renew, name="renew-subscription"),
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("friends/mails/", mail_views.mails, name="mails"),
    path("friends/mails/<slug:token>/", mail_views.stop_mails, name="stop-mails"),
]

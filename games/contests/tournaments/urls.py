"""The addresses of tournaments: their own, and those under a club's."""

from django.urls import URLPattern, URLResolver, include, path

from games.contests.tournaments import list_views, organiser_views, views

_tournament = [
    path("", views.tournament_page, name="tournament"),
    path("tables/", views.tables, name="tournament-tables"),
    path("tables/<whole:pairing_id>/", views.watch, name="watch-table"),
    path("tables/<whole:pairing_id>/result/", organiser_views.ruling, name="ruling"),
    path("crosstable/", views.crosstable, name="crosstable"),
    path("screen/", views.big_screen, name="big-screen"),
    path("results.csv", views.results_csv, name="tournament-csv"),
    path("calendar.ics", views.calendar, name="tournament-calendar"),
    path("manage/", organiser_views.manage, name="manage-tournament"),
    path("change/", organiser_views.change, name="change-tournament"),
]
_club = [
    path("tournaments/", list_views.club_tournaments, name="club-tournaments"),
    path("tournaments/new/", organiser_views.new_for_club, name="new-tournament"),
    path("season/", list_views.season_page, name="season"),
    path("season.csv", list_views.season_csv, name="season-csv"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("tournaments/", list_views.tournaments, name="tournaments"),
    path("tournaments/new/", organiser_views.new_public, name="new-public-tournament"),
    path("tournaments/<uuid:tournament_id>/", include(_tournament)),
    path("clubs/<uuid:club_id>/", include(_club)),
]

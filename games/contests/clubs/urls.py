"""The addresses under /clubs/."""

from django.urls import URLPattern, URLResolver, include, path

from games.contests.clubs import event_views, front_views, member_views, views

_event = [
    path("", event_views.event, name="event"),
    path("change/", event_views.change, name="change-event"),
    path("end/", event_views.end, name="end-event"),
    path("results.csv", event_views.download, name="event-csv"),
    path("par/<whole:number>/", event_views.par, name="event-par"),
    path("<whole:player_id>/<whole:number>/", event_views.hand, name="event-hand"),
]
_club: list[URLPattern | URLResolver] = [
    path("", front_views.front, name="club"),
    path("results.csv", front_views.download, name="club-csv"),
    path("events/", event_views.event_list, name="events"),
    path("events/new/", event_views.announce, name="new-event"),
    path("events/<whole:event_id>/", include(_event)),
    path("members/", member_views.member_list, name="club-members"),
    path("members/<whole:player_id>/", member_views.member, name="club-member"),
    path("members/<whole:player_id>/remove/", member_views.remove, name="remove-member"),
    path("members/<whole:player_id>/let-back/", member_views.let_back, name="let-back"),
    path("members/<whole:player_id>/hand-over/", member_views.hand_over, name="hand-over"),
    path("members/<whole:player_id>/deputy/", member_views.deputy, name="deputy"),
    path("note/", views.note, name="club-note"),
    path("manage/", views.manage, name="manage-club"),
    path("link/", views.replace_link, name="replace-link"),
    path("leave/", views.leave, name="leave-club"),
    path("close/", views.close, name="close-club"),
]

urlpatterns = [
    path("", views.clubs, name="clubs"),
    path("join/<slug:token>/", views.join, name="join-club"),
    path("<uuid:club_id>/", include(_club)),
]

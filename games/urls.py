from django.urls import include, path, re_path
from django.views.generic import TemplateView

from games.contests.daily import views as daily
from games.contests.par import views as par
from games.friends import challenge_views, lobby_views
from games.friends import table_views as table_for_two
from games.friends import views as friends
from games.learn.watch import watch
from games.moderation import views as moderation
from games.pages import indexing, small_print
from games.pages import views as pages
from games.pages.health import healthz
from games.pages.home.views import home
from games.pages.you import views as you
from games.pages.you.public import player_page
from games.people.accounts import elsewhere
from games.people.accounts import views as accounts
from games.study.deals import views as deals
from games.study.history import views as history
from games.study.review import views as review
from games.study.stats import views as stats
from games.support.updates.tickets import no_stream
from games.table import views as play
from games.table.settings.views import table_settings

_game = [
    path("", play.table, name="table"),
    path("across/", table_for_two.across, name="across"),
    path("rematch/", table_for_two.rematch, name="rematch"),
    path("details/", deals.details, name="details"),
    path("replay/", deals.replay, name="replay"),
]
_past_game = [
    path("", history.game, name="past-game"),
    path("review/", review.game_review, name="game-review"),
    path("par/<whole:number>/", par.beside_yours, name="par"),
    path("<whole:number>/", history.hand, name="hand"),
    path("<whole:number>/details/", deals.details, name="details"),
    path("<whole:number>/replay/", deals.replay, name="replay"),
    path("<whole:number>/share/", deals.share, name="share"),
    path("<whole:number>/review/", review.hand_review, name="review"),
    path("<whole:number>/review/<whole:step>/", review.try_again, name="try-again"),
]

urlpatterns = [
    path("", home, name="home"),
    path("rules/", pages.rules, name="rules"),
    path("fair/", TemplateView.as_view(template_name="pages/fair.html"), name="fair"),
    path("company/", pages.company, name="company"),
    path("intermission/", pages.intermission, name="intermission"),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("privacy/", small_print.page, {"name": "privacy"}, name="privacy"),
    path("terms/", small_print.page, {"name": "terms"}, name="terms"),
    path("contact/", small_print.page, {"name": "contact"}, name="contact"),
    path("robots.txt", indexing.robots, name="robots"),
    path("sitemap.xml", indexing.sitemap, name="sitemap"),
    path("favicon.ico", pages.icon, {"file": "favicon.ico"}, name="favicon"),
    re_path(
        r"^apple-touch-icon(?:-precomposed)?\.png$",
        pages.icon,
        {"file": "apple-touch-icon.png"},
        name="touch-icon",
    ),
    path("settings/", table_settings, name="table-settings"),
    path("watch/", watch, name="watch"),
    path("games/<uuid:game_id>/", include(_game)),
    path("friends/", friends.friends, name="friends"),
    path("friends/anyone/", lobby_views.anyone, name="anyone"),
    path("friends/next/", friends.next_game, name="next-game"),
    path("friends/clocks/", friends.clocks, name="clocks"),
    path("", include("games.people.notices.urls")),
    path("lobby/", lobby_views.lobby_page, name="lobby"),
    path("players/", lobby_views.search, name="players"),
    path("friends/<slug:token>/", friends.invitation, name="invitation"),
    path("challenges/", challenge_views.take_challenges, name="take-challenges"),
    path("challenges/<str:ticket>/", challenge_views.challenge, name="challenge"),
    path("you/", you.games_tab, name="you"),
    path("ratings/", you.rating_tab, name="ratings"),
    path("players/<str:name>/", player_page, name="player"),
    path("learn/", include("games.learn.lessons.urls")),
    path("news/<str:ticket>", no_stream, name="news"),
    path("daily/", daily.daily, name="daily"),
    path("daily/leaderboard/", daily.leaderboard, name="leaderboard"),
    path("daily/calendar/", daily.calendar, name="calendar"),
    path("daily/<date:on>/", daily.day, name="day"),
    path("daily/<date:on>/par/<whole:number>/", daily.par, name="day-par"),
    path(
        "daily/<date:on>/<whole:player_id>/<whole:number>/", daily.ranked_hand, name="ranked-hand"
    ),
    path("clubs/", include("games.contests.clubs.urls")),
    path("", include("games.contests.tournaments.urls")),
    path("puzzles/", include("games.learn.puzzles.urls")),
    path("healthz", healthz, name="healthz"),
    path("history/", you.games_tab, name="history"),
    path("history/<uuid:game_id>/", include(_past_game)),
    path("stats/", you.statistics_tab, name="stats"),
    path("stats/review/", stats.review_latest, name="review-latest"),
    path("stats/mistakes/<slug:kind>/", stats.examples, name="examples"),
    path("deals/open/", deals.open_deal, name="open-deal"),
    path("deals/open/<str:code>/", deals.opened, name="opened-deal"),
    path("deals/link/<slug:pointer>/", deals.linked, name="linked-deal"),
    path("deals/shared/<slug:token>/", deals.shared, name="shared-deal"),
    path("deals/teaching/<slug:slug>/", deals.seed, name="seed"),
    path("accounts/", accounts.account, name="account"),
    path("accounts/elsewhere/", elsewhere.elsewhere, name="elsewhere"),
    path("accounts/elsewhere/<slug:token>/", elsewhere.arrive, name="arrive"),
    path("accounts/name/", accounts.change_name, name="change-name"),
    path("accounts/blocked/", moderation.block_list, name="blocks"),
    path("report/<str:ticket>/", moderation.report_or_block, name="report"),
    path("accounts/delete/", accounts.delete, name="delete-account"),
    re_path(r"^accounts/export\.(?P<extension>json|csv)$", accounts.download, name="export"),
    re_path(
        r"^accounts/export/(?P<extension>json|csv)/$", accounts.prepared, name="prepared-export"
    ),
]

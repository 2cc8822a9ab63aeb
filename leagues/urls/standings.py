from django.urls import path

from leagues.views import embeds, exports, posts, series_page, standings

LEAGUE = "leagues/<uuid:league_id>/"
SERIES = "series/<uuid:series_id>/"

urlpatterns = [
    path(LEAGUE, standings.league, name="league"),
    path(f"{LEAGUE}standings/<int:entry_id>/", standings.breakdown, name="breakdown"),
    path(f"{LEAGUE}chart/", standings.chart, name="chart"),
    path(f"{LEAGUE}chart/<int:entry_id>/", standings.chart, name="chart"),
    path(f"{LEAGUE}projector/", standings.projector, name="projector"),
    path(f"{LEAGUE}embed/", embeds.league, name="embed"),
    path(f"{LEAGUE}standings.csv", exports.sheet, {"suffix": "csv"}, name="standings_csv"),
    path(f"{LEAGUE}standings.xlsx", exports.sheet, {"suffix": "xlsx"}, name="standings_xlsx"),
    path(f"{LEAGUE}calendar.ics", exports.calendar, name="calendar"),
    path(f"{LEAGUE}calendar/<str:key>.ics", exports.calendar, name="member_calendar"),
    path(f"{LEAGUE}news/", posts.posts, name="posts"),
    path(f"{LEAGUE}news/<int:post_id>/", posts.post, name="post"),
    path(SERIES, series_page.series, name="series"),
    path(f"{SERIES}players/<int:member_id>/", series_page.player, name="series_player"),
    path(f"{SERIES}embed/", embeds.series, name="series_embed"),
]

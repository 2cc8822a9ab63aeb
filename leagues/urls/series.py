from django.urls import URLPattern, URLResolver, include, path

from leagues.views import series_desk, series_entry

of_a_series = [
    path("desk/", series_desk.desk, name="series_desk"),
    path("seasons/<int:season_id>/move/", series_desk.move_player, name="move_player"),
    path("enter/", series_entry.enter, name="enter_series"),
    path("leave/", series_entry.leave, name="leave_series"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("leagues/<uuid:league_id>/split/", series_desk.split_league, name="split_league"),
    path("series/<uuid:series_id>/", include(of_a_series)),
]

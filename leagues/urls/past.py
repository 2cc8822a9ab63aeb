from django.urls import path

from leagues.views import past_import, past_season

IMPORT = "clubs/<uuid:club_id>/past/"
SEASON = "series/<uuid:series_id>/past/<int:season_id>/"

urlpatterns = [
    path(IMPORT, past_import.import_season, name="import_season"),
    path(SEASON, past_season.past_season, name="past_season"),
]

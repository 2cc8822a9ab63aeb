from django.urls import path

from leagues.views import past_import, past_season

IMPORT = "clubs/<uuid:club_id>/past/"
SEASON = "series/<uuid:series_id>/past/<int:season_id>/"

urlpatterns = [
    path(IMPORT, past_import.import_season, name="import_season"),
    path(f"{IMPORT}<uuid:import_id>/", past_import.season_preview, name="season_preview"),
    path(SEASON, past_season.past_season, name="past_season"),
    path(f"{SEASON}undo/", past_season.undo, name="undo_season"),
]

from leagues.urls import clubs, leagues, matchdays, past, series, standings

app_name = "leagues"

urlpatterns = [
    pattern
    for part in (clubs, leagues, matchdays, past, series, standings)
    for pattern in part.urlpatterns
]

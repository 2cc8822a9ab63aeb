from leagues.urls import clubs, leagues, matchdays, standings

app_name = "leagues"

urlpatterns = [
    pattern for part in (clubs, leagues, matchdays, standings) for pattern in part.urlpatterns
]

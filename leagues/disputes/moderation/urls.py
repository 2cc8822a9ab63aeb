from django.urls import path

from leagues.disputes.moderation import views

app_name = "moderation"

urlpatterns = [
    path("report/", views.report, name="report"),
    path("report/<uuid:report_id>/", views.outcome, name="outcome"),
    path("rulings/<slug:key>/", views.rulings, name="rulings"),
    path("rulings/<slug:key>/<int:ruling_id>/appeal/", views.appeal, name="appeal"),
]

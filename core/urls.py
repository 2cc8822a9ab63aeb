from django.urls import include, path

from core.legal import legal_page

urlpatterns = [
    path("", include("core.pwa")),
    path("legal/<slug:page>/", legal_page, name="legal"),
]

from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LeaguesConfig(AppConfig):
    name = "leagues"
    verbose_name = _("Leagues")

    def ready(self) -> None:
        import_module("leagues.notices.announcements")
        import_module("leagues.notices.join_requests")
        import_module("leagues.notices.posts")
        import_module("leagues.receivers")

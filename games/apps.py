from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        import_module("games.checks")
        for kinds in "agreements", "endings", "invitations", "seeks", "turns":
            import_module(f"games.notices.{kinds}")
        import_module("games.receivers")

from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DisputesConfig(AppConfig):
    name = "leagues.disputes"
    verbose_name = _("Disputes")

    def ready(self) -> None:
        import_module("leagues.disputes.notices")
